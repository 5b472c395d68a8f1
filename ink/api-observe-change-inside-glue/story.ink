VAR step = 0
Half
~ step = 1
<> and half.
~ step = 2
Next.
