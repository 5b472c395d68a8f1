VAR sum = 0
~ deal(3)
Halfway.
~ deal(3)
Sum {sum}.
== function deal(cards)
{shuffle:
- ~ sum += 1
- ~ sum += 10
- ~ sum += 100
- ~ sum += 1000
- ~ sum += 10000
- ~ sum += 100000
}
{cards > 1:
  ~ deal(cards - 1)
}
