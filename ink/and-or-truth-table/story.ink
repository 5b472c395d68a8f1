{f(false, false)}
{f(false, true)}
{f(true, false)}
{f(true, true)}
=== function f(a, b)
{a and b} {a && b} {a or b} {a || b:true|false}
