-> jump
* (jump) I jump[?] in.
  Cold.
- Out.
