// Only a hand with each card once has the sum 16383.
VAR sum = 0
VAR last = 0
VAR mixed = false
- (top)
{ shuffle stopping:
- ~ deal(1)
- ~ deal(2)
- ~ deal(4)
- ~ deal(8)
- ~ deal(16)
- ~ deal(32)
- ~ deal(64)
- ~ deal(128)
- ~ deal(256)
- ~ deal(512)
- ~ deal(1024)
- ~ deal(2048)
- ~ deal(4096)
- ~ deal(8192)
- Last, after {sum} {mixed}.
}
{top < 17:-> top}
=== function deal(card)
~ mixed = mixed or card < last
~ last = card
~ sum += card
