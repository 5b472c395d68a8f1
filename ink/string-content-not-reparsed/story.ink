VAR s = "\{x\} \# \-> k * [a]"
{s}
