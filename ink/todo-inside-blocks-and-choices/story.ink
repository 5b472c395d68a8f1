{true:
  TODO: describe the room
  A room.
}
{stopping:
- A door.
  TODO: lock it
- A wall.
}
* [Leave]
  TODO: say goodbye
- Left.
