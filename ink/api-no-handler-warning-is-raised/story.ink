-> late
== late
{false:
  ~ temp n = 1
}
It is {n}.
-> END
