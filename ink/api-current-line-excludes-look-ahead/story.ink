Half
<> and half. # whole
# next
Later.
