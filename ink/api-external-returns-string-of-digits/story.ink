EXTERNAL code()
{code() + 1} {code() + 1}
