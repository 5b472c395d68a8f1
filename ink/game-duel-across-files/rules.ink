CONST FULL = 6
LIST Stance = (parry), lunge, rest
VAR you = FULL
VAR master = FULL
VAR guarded = false

=== function damage(base)
{ Stance:
- parry: ~ return INT(base * 0.75)
- rest: ~ return base + 1
}
~ return base

=== function next_stance
~ Stance = Stance(LIST_VALUE(Stance) mod 3 + 1)

=== function bar(n)
[{marks(n, "x")}{marks(FULL - n, ".")}]

=== function marks(n, mark)
{n > 0:{mark}{marks(n - 1, mark)}}

=== wound(ref health, amount, -> fatal)
~ health = MAX(health - amount, 0)
A touch for {amount}. # sound: hit{amount}
{health == 0:->-> fatal}
->->
