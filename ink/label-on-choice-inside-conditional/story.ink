-> k
=== k
{ true:
  * (pick) Pick -> after
}
-> DONE
= after
{k.pick}
-> END
