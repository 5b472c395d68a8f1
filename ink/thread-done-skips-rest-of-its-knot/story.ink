<- aside
Main.
-> DONE
Never at the top.
== aside
Aside.
{true:-> DONE}
Never in the thread.
-> DONE
