VAR lit = true
-> cellar
== cellar
{lit:
  Barrels.
  Bottles.
}
-> END
