{10 + one()}
=== function one
{false: Never.}
{
- false: Never.
}
~ return 1
