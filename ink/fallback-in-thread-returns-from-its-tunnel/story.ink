<- errand("milk")
-> DONE
== errand(item)
-> queue ->
Bought {item}.
-> END
== queue
* {false} [Push in] ->->
* -> 
  Waited.
  ->->
