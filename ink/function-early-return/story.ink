~ f()
After.
=== function f
Start.
{ true:
  { true:
    ~ return
  }
}
Never.
