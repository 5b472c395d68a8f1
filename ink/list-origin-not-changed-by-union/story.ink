LIST Empty = e1, e2
LIST Other = (o1)
{Empty + Other}
{LIST_ALL(Empty)}
