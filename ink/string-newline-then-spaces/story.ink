~ temp s = "{two()}"
[{s}]
=== function two
up{" "}
{" "}down
