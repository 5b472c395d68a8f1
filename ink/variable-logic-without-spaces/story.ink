VAR n=7
~n=n-1
~n-=-2
~temp m=n*n
{m}
