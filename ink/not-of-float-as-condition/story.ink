VAR f = -0.5
{not f:yes|no} {not FLOAT(0):yes|no}
