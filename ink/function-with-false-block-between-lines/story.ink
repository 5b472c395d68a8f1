Dawn.
{weather(false)}
Noon {weather(false)}
Dusk {weather(true)}
Night.
== function weather(wet)
{wet:
  and rain
}
