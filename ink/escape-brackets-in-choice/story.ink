* Press \[Enter\] now
- Pressed.
