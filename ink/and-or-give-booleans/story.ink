{2 and 4} {0 or 7} {0 and 3} {not 5}
