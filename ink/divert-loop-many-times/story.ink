VAR n = 0
- (again)
~ n++
{ n < 2000:
  -> again
}
{n} {again}
