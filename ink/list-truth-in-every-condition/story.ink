LIST debt = (owed = -2), paid
VAR none = ()
{debt:
  Owing.
}
{
- none: Wrong.
- debt: Still owing.
}
* {none} [Wrong]
* {debt} {not none} [Pay]
- Paid.
