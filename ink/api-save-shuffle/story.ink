// Only a hand with each card once has the sum 1048575.
VAR sum = 0
~ SEED_RANDOM(90210)
~ deal(10)
Halfway.
~ deal(10)
Sum {sum}.
== function deal(cards)
{shuffle:
- ~ sum += 1
- ~ sum += 2
- ~ sum += 4
- ~ sum += 8
- ~ sum += 16
- ~ sum += 32
- ~ sum += 64
- ~ sum += 128
- ~ sum += 256
- ~ sum += 512
- ~ sum += 1024
- ~ sum += 2048
- ~ sum += 4096
- ~ sum += 8192
- ~ sum += 16384
- ~ sum += 32768
- ~ sum += 65536
- ~ sum += 131072
- ~ sum += 262144
- ~ sum += 524288
}
{cards > 1:
  ~ deal(cards - 1)
}
