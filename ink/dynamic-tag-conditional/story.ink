Sky. # mood {1 > 2:bright|grey} today
