{ false:
  Yes.
- else :
  No.
}
