LIST gear = first, second, third
-> END
== shift(from)
Into {from + 1}.
-> END
