LIST door = (open), shut
LIST gate = open, shut
Hall.
