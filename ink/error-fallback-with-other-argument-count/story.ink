EXTERNAL ring(times)
{ring(2)}
== function ring
~ return 0
