VAR n = 4
{(- -n)} {not not n} {not -n}
