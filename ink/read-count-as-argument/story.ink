-> bell -> bell -> show(bell)
=== bell
->->
=== show(n)
{n * 10}
-> END
