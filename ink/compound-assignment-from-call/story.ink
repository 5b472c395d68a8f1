VAR purse = 10
~ temp debt = 10
~ purse += wage(2)
~ debt -= wage(1) + wage(1)
~ pay(purse)
{purse} {debt}
== function wage(days)
~ return days * 3
== function pay(ref to)
~ to += wage(10)
