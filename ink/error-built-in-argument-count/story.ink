{POW(2)}
