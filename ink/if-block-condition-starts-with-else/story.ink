VAR elsewhere = false
{
- elsewhere: Away.
- true: Here.
}
