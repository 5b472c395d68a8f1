CONST SHIP = "Petrel"
VAR name = SHIP
{SHIP}, {SHIP + "!"} {name == SHIP}
