LIST L = (a), (b)
{not L:empty|held}
