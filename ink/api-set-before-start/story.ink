VAR health = 10
Health {health}.
