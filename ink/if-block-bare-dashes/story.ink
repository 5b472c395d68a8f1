{ true:
- Yes.
- No.
}
{ false:
- Yes.
- No.
}
