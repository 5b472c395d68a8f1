INCLUDE rules.ink
INCLUDE scenes/endings.ink
The fencing master salutes.
- (round)
Round {round}: you {bar(you)} master {bar(master)}. He will {Stance}.
<- moves(-> reply)
-> DONE
- (reply)
{ Stance == lunge:
  { guarded:
    His lunge rings off your guard.
  - else:
    -> wound(you, 2, -> defeat) ->
  }
}
~ next_stance()
-> round

=== moves(-> then)
~ guarded = false
+ [{&Cut|Thrust}]
  -> wound(master, damage(2), -> victory) ->
+ [Guard]
  ~ guarded = true
* {you < FULL} [Catch your breath]
  ~ you = MIN(you + 3, FULL)
- -> then
