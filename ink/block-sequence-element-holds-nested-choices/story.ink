-> visit
== visit
{stopping:
- First call.
  * [Knock]
    * * [Wait]-> visit
    * * [Leave] -> END
- Second call.
  * [Ring]-> visit
- Nobody is in.
  -> END
}
-> DONE
