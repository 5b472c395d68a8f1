CONST NAME = "Room {1}"
Text.
