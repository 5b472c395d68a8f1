LIST Cargo = fox, hen, grain
VAR near = ()
VAR far = ()
VAR rowed_over = false
VAR trips = 0
-> start

=== start
~ near = LIST_ALL(Cargo)
~ far = ()
~ rowed_over = false
~ trips = 0
{A ferry with room for one passenger.|You begin again, wiser.}
-> bank

=== bank
Near: {show(near)}. Far: {show(far)}.
{
- LIST_COUNT(far) == 3:
  All across in {trips} trips, on attempt {start}.
  -> END
- rowed_over: -> load(far, near)
- else: -> load(near, far)
}

=== load(ref here, ref there)
+ [Row alone] -> cross((), here, there)
+ {here ? fox} [Take the fox] -> cross(fox, here, there)
+ {here ? hen} [Take the hen] -> cross(hen, here, there)
+ {here ? grain} [Take the grain] -> cross(grain, here, there)

=== cross(item, ref from, ref to)
~ from -= item
~ to += item
~ trips++
~ rowed_over = not rowed_over
You row {rowed_over:over|back}{item: with the {item}}.
~ temp eaten = from ^ (from + 1)
{ eaten:
  Behind you, the {eaten - 1} eats the {eaten}.
  + [Try again] -> start
  + [Give up] -> END
- else:
  -> bank
}

=== function show(side)
{side:{side}|nothing}
