~ temp s = "{f()}{f()}{f()}"
{s ? "a"} {s ? "b"} {s ? "c"}
=== function f
{~a|b|c}
