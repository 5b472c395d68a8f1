VAR vast = 0.0
~ vast = 1000000000.5
~ vast = vast * vast * vast * vast * vast
Set.
{vast > 1000000}
