VAR bells = 8
{bells} bells.
