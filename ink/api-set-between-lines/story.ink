VAR weather = "dry"
It is {weather}.
{weather == "dry": Still dry.|Now {weather}.}
