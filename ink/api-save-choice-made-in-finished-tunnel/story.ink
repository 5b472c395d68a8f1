-> stall("pears") ->
* [Walk on] -> END
== stall(goods)
{true:
  * [Buy] Bought {goods}.
    -> END
}
->->
