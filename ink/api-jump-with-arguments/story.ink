-> END
== order(count, dish, price, hot)
{count} {dish} at {price}, {hot:hot|cold}.
-> END
