VAR n = -3
{"at " + n} {"at " + n * 0.5}
