LIST Level = ground = 0, first
{LIST_VALUE(ground)} {LIST_VALUE(first)}
