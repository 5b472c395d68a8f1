{Wind}
=== never
LIST Wind = calm, (gale)
-> END
