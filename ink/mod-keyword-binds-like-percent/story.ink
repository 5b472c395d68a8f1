{(2 * 7 mod 4) == (2 * 7 % 4): same|different}
