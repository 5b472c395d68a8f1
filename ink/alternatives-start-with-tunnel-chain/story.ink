- (top)
{-> wash -> dry ->|-> dry ->|Idle.}
{top < 3:-> top}
-> END
== wash
Washed.
->->
== dry
Dried.
->->
