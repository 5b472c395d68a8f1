{hidden}
=== never
VAR hidden = 12
-> END
