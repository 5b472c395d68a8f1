# title: The Dark Lamp
LIST Items = matches, oil_can, brass_key
LIST Clues = wet_boots, torn_log, cut_wick
VAR carried = ()
The supply boat leaves you under a lighthouse that has not shone for three nights.
-> kitchen

=== function take(item)
~ carried += item
(You now carry {names(carried)}.) # inventory {LIST_COUNT(carried)}

=== function names(items)
~ temp first = LIST_MIN(items)
{ LIST_COUNT(items):
- 1: {name(first)}
- 2: {name(first)} and {names(items - first)}
- else: {name(first)}, {names(items - first)}
}

=== function name(item)
{ item:
- matches: matches
- oil_can: a can of oil
- brass_key: a brass key
}

=== notice(clue)
~ Clues += clue
{That is odd.|That makes two odd things.|Now it all fits.} # clue {clue}
->->

=== think(-> back)
+ {LIST_COUNT(Clues) > 1} {not pondered or TURNS_SINCE(-> pondered) > 3} [Think]
  You turn it over: {Clues}.
- (pondered) -> back

=== kitchen
{The kitchen is cold.|The kitchen again.} # room: kitchen
- (top)
* [Look under the table] A pair of boots, still wet.
  -> notice(wet_boots) -> top
* [Search the dresser]
  ~ take(matches)
  * * [Reach further back] Something small is taped there.
      ~ take(brass_key)
  * * [Close it]
  - - -> top
+ [Climb the stairs] -> office

=== office
The keeper's office{office > 1:, as you left it}. # room: office
- (top)
<- desk
<- think(-> top)
+ [Go up] -> lamp_room
+ [Go down] -> kitchen
= desk
* [Read the log] The last page has been torn out.
  -> notice(torn_log) ->
* {carried ? brass_key} [Unlock the store]
  ~ carried -= brass_key
  The key sticks fast in the lock, <>
  but the door opens.
  ~ take(oil_can)
- -> office.top

=== lamp_room
Glass on every side. # room: lamp
- (top)
* [Examine the lamp] The wick was cut with a knife.
  -> notice(cut_wick) -> top
* {carried has (matches, oil_can)} [Light the lamp] -> ending
+ [Go down] -> office

=== ending
The beam swings out and finds a rowing boat. Who is in it?
* A stranger[], you decide.
* (right) {Clues == LIST_ALL(Clues)} The keeper[], who never left the rock until tonight.
- {right:He ships his oars and waits.|The boat slips away.}
Solved in {TURNS()} turns.
-> END
