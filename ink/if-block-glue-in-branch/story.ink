He paused.
{ false:
  <> Yes.
- else:
  <> No.
}
Silence.
