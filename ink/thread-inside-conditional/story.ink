{ false:
  <- who("Ann")
- else:
  <- who("Bo")
}
* Leave -> END
=== who(name)
* Meet {name} -> END
