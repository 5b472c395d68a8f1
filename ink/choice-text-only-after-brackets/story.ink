* [] Silence.
- End.
