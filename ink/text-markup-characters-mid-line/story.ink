Sum 2 * 3 + 4 - 1 = 9 ~ roughly == fine.
