VAR one = oak
VAR two = (elm, oak)
{one}; {two}
LIST Trees = oak, elm
