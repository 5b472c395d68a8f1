-> gcd(84, 36)
=== gcd(a, b)
{b == 0:{a} -> END}
-> gcd(b, a mod b)
