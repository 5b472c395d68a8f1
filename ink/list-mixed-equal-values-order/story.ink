LIST Zoo = (zebra)
LIST Farm = (cow)
{Zoo + Farm}
