LIST L = a
{not L ? a}
