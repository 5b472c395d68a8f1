VAR flag = 0
~ mark()
{flag}
-> pass ->
{flag}
<- side
{flag}
-> END
== function mark
~ flag = 1
== pass
~ flag = 2
->->
== side
~ flag = 3
-> DONE
