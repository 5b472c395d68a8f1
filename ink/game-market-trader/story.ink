CONST DAYS = 4
CONST HOLD = 3
LIST Weather = (fair), windy, stormy
VAR coins = 20
VAR salt = 0
VAR day = 1

- (morning)
Day {day} is {Weather}. You have {count(coins, "coin")} and {count(salt, "sack")}.
-> market(price()) -> night ->
{day <= DAYS:-> morning}
{
- coins > 30: You sail home rich, with {coins} coins.
- coins >= 20: You break even.
- else: You sell the boat.
}
Bought {market.buy}, sold {market.sell}, haggled {haggle}.
-> END

=== market(cost)
Salt is {cost} a sack.
- (stall)
+ (buy) {coins >= cost} {salt < HOLD} [Buy for {cost}]
  ~ trade(1, cost)
  {&A sack thumps aboard.|The hull sits lower.}
+ (sell) {salt} [Sell for {cost}]
  ~ trade(-1, cost)
  Sold{salt == 0:, and the hold is empty}.
* {day == 3} [Haggle] -> haggle(cost) ->
+ [Leave] ->->
- -> stall

=== haggle(ref offer)
"{offer}? In this weather?"
* [Plead]
  ~ offer++
* [Walk away]
  ~ offer = INT(offer * 1.5)
- "{offer}, then."
->->

=== night
~ day++
~ Weather++
{ not Weather:
  ~ Weather = LIST_MIN(LIST_ALL(Weather))
}
{ once:
- You sleep on deck.
- The rigging hums all night.
}
->->

=== function price
~ return 2 + LIST_VALUE(Weather) * 3

=== function trade(sacks, each)
~ change(salt, sacks)
~ change(coins, -sacks * each)

=== function change(ref amount, by)
~ amount += by

=== function count(n, noun)
{n:{n}|no} {noun}{n != 1:s}
