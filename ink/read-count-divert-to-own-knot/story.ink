VAR laps = 0
-> ring
=== ring
~ laps++
{ring}
{laps < 3:-> ring}
-> END
