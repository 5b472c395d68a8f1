VAR lamp = false
VAR stove = false
<- light("lamp", lamp)
<- light("stove", stove)
-> DONE
=== light(name, ref lit)
+ [Light {name}]
  ~ lit = true
  {lamp} {stove}
  -> END
