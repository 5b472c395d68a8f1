EXTERNAL allowed(n)
* [Walk] -> END
* {allowed(1)} [Ride] Hooves. -> END
* {allowed(2)} [Fly] -> END
== function odd(n)
~ return n % 2
