LIST crew = (cook), (mate), pilot
Aboard.
