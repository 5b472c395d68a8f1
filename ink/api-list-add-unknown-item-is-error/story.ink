LIST pets = (cat), dog
Home.
