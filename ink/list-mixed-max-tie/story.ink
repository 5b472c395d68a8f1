LIST A = a
LIST B = b
{LIST_MAX((b, a))}
