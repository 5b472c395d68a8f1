LIST Gear = (first), second, third, fourth
In {Gear}.
~ Gear++
In {Gear}.
