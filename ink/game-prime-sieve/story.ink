LIST N = n2 = 2, n3, n4, n5, n6, n7, n8, n9, n10, n11, n12, n13, n14, n15, n16, n17, n18, n19, n20, n21, n22, n23, n24, n25
The brass engine waits.
- (menu)
* [Primes] {roman_all(sieve(LIST_ALL(N)))}.
* [The year] {roman(1987)}.
* [Hailstones from 27] {hail(27, 0)} steps.
* ->
  The engine winds down.
  -> END
- -> menu

=== function sieve(left)
{ not left:
  ~ return ()
}
~ temp prime = LIST_MIN(left)
~ strike(left, LIST_VALUE(prime), LIST_VALUE(prime))
~ return prime + sieve(left)

=== function strike(ref left, at, step)
{ at <= 25:
  ~ left -= N(at)
  ~ strike(left, at + step, step)
}

=== function roman_all(items)
~ temp rest = items - LIST_MIN(items)
{roman(LIST_VALUE(LIST_MIN(items)))}{rest:, {roman_all(rest)}}

=== function roman(n)
~ return repeat("M", n / 1000) + digit((n / 100) mod 10, "C", "D", "M") + digit((n / 10) mod 10, "X", "L", "C") + digit(n mod 10, "I", "V", "X")

=== function digit(d, one, five, ten)
{
- d == 9: ~ return one + ten
- d >= 5: ~ return five + repeat(one, d - 5)
- d == 4: ~ return one + five
}
~ return repeat(one, d)

=== function repeat(s, times)
~ return "{times > 0:{s}{repeat(s, times - 1)}}"

=== function hail(n, steps)
{
- n == 1: ~ return steps
- n mod 2: ~ return hail(3 * n + 1, steps + 1)
}
~ return hail(n / 2, steps + 1)
