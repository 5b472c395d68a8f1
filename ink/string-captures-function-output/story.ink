~ temp s = "<{shout()}>"
Nothing yet.
{s}
=== function shout
Ahoy
