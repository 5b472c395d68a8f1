VAR step = 0
Half
~ step++
<> and half.
Next.
