eq_alias:
  description: "`eq` is true for equal values only"
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + try *
        * <star> eq sesame => Open.
        - Shut.
    - input: "try sesame"
      reply: "Open."
    - input: "try barley"
      reply: "Shut."

ne_alias:
  description: "`ne` is true for different values only"
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + try *
        * <star> ne sesame => Shut.
        - Open.
    - input: "try sesame"
      reply: "Open."
    - input: "try barley"
      reply: "Shut."

angle_not_equal_alias:
  description: "`<>` is true for different values only, and they need not be numbers"
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + try *
        * <star> <> sesame => Shut.
        - Open.
    - input: "try sesame"
      reply: "Open."
    - input: "try barley"
      reply: "Shut."

at_most:
  description: "`<=` is true below and at its bound"
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + load #
        * <star> <= 10 => Fits.
        - Too heavy.
    - input: "load 9"
      reply: "Fits."
    - input: "load 10"
      reply: "Fits."
    - input: "load 11"
      reply: "Too heavy."

less_than_excludes_bound:
  description: "`<` is false at its bound"
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + load #
        * <star> < 50 => Fits.
        - Too heavy.
    - input: "load 49"
      reply: "Fits."
    - input: "load 50"
      reply: "Too heavy."

greater_than_compares_numbers:
  description: "`>` compares numbers by value, not as text"
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + compare # #
        * <star1> > <star2> => Greater.
        - Not greater.
    - input: "compare 100 20"
      reply: "Greater."
    - input: "compare 9 10"
      reply: "Not greater."
    - input: "compare 7 7"
      reply: "Not greater."

negative_numbers_compare:
  description: Negative numbers are ordered by value
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + weather
        * <get degrees> >= -5 => Cold.
        - Bitter.
    - set: {degrees: "-5"}
    - input: "weather"
      reply: "Cold."
    - set: {degrees: "-12"}
    - input: "weather"
      reply: "Bitter."
    - set: {degrees: "0"}
    - input: "weather"
      reply: "Cold."

fractions_compare:
  description: "`1.5` is greater than `1.25`"
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  unscored: The draft does not say whether numbers may have fractions
  tests:
    - source: |
        + compare
        * 1.5 > 1.25 => Greater.
        - Not greater.
    - input: "compare"
      reply: "Greater."

word_is_not_ordered:
  description: An unset variable is neither less nor greater than a number
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  unscored: The draft does not say how `<` and `>` treat values that are not numbers
  tests:
    - source: |
        + rank
        * <get score> < 5 => Low.
        * <get score> >= 5 => High.
        - No score.
    - input: "rank"
      reply: "No score."

equality_needs_whole_value:
  description: A value is not equal to one that it begins or contains
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + try *
        * <star> == sesame => Open.
        - Shut.
    - input: "try ses"
      reply: "Shut."
    - input: "try sesame seed"
      reply: "Shut."
    - input: "try sesame"
      reply: "Open."

equality_minds_case:
  description: Values that differ in case are not equal
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  unscored: The draft does not say whether `==` minds case
  tests:
    - source: |
        + compare
        * Ada == ada => Equal.
        - Different.
    - input: "compare"
      reply: "Different."

values_with_spaces:
  description: Both values of a condition may be several words
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + visit *
        * <star> city == new york city => Big.
        - Small.
    - input: "visit new york"
      reply: "Big."
    - input: "visit new haven"
      reply: "Small."

operator_letters_inside_value:
  description: "`ne` and `eq` inside a word are not operators"
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + try *
        * one sequel == <star> => Match.
        - No match.
    - input: "try one sequel"
      reply: "Match."
    - input: "try two"
      reply: "No match."

operator_in_inserted_value:
  description: An operator that arrives in a star is part of the value
  tags: [conditions, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + say *
        * <star> == je ne sais pas => French.
        - Other.
    - input: "say je ne sais pas"
      reply: "French."
    - input: "say a ne b"
      reply: "Other."

first_true_condition_stops:
  description: After a true condition, neither later conditions nor the plain reply run their tags
  tags: [conditions, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + test
        * 1 == 2 => <set before=ran>Before.
        * 1 == 1 => First.
        * 2 == 2 => <set after=ran>Second.
        - <set plain=ran>Plain.
    - set: {before: "no", after: "no", plain: "no"}
    - input: "test"
      reply: "First."
    - assert: {before: "no", after: "no", plain: "no"}

condition_below_reply:
  description: Conditions are tried before replies, even when written after them
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + try *
        - Shut.
        * <star> == sesame => Open.
    - input: "try sesame"
      reply: "Open."
    - input: "try barley"
      reply: "Shut."

condition_without_fallback:
  description: A trigger may have conditions and no plain reply
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + try *
        * <star> == sesame => Open.
    - input: "try sesame"
      reply: "Open."

no_condition_true_and_no_reply:
  description: With every condition false and no plain reply, the interpreter reports that it has no reply
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + try *
        * <star> == sesame => Open.
        + *
        - Another trigger.
    - input: "sing"
      reply: "Another trigger."
    - input: "try barley"
      error: true

arrow_inside_condition_reply:
  description: The reply of a condition may itself contain `=>`
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  unscored: The draft does not say which `=>` divides a condition that has two
  tests:
    - source: |
        + map
        * 1 == 1 => hall => cellar
        - Lost.
    - input: "map"
      reply: "hall => cellar"

variables_on_both_sides:
  description: Both values of a condition may be tags
  tags: [conditions, bot-variables, user-variables, globals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        ! var price = 12
        ! global tax = 3
        + afford
        * <get coins> >= <bot price> => The hat.
        * <env tax> <= <get coins> => The tax.
        - Nothing.
    - set: {coins: "12"}
    - input: "afford"
      reply: "The hat."
    - set: {coins: "4"}
    - input: "afford"
      reply: "The tax."
    - set: {coins: "2"}
    - input: "afford"
      reply: "Nothing."

case_tag_in_condition:
  description: A case tag may shape a value before it is compared
  tags: [conditions, letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + i am *
        * <formal> == <get name> => I know.
        - News to me.
    - set: {name: "Ada Byron"}
    - input: "i am ada byron"
      reply: "I know."

conditions_belong_to_one_trigger:
  description: A trigger's conditions do not carry over to the next trigger
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + first
        * 1 == 1 => One.
        + second
        - Two.
    - input: "second"
      reply: "Two."
    - input: "first"
      reply: "One."

not_equal_compares_words:
  description: "`!=` compares words that are not numbers"
  tags: [conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + pair * *
        * <star1> != <star2> => Odd socks.
        - A pair.
    - input: "pair red blue"
      reply: "Odd socks."
    - input: "pair red red"
      reply: "A pair."

aligned_condition:
  description: Runs of spaces round the operator and the arrow are ignored
  tags: [conditions, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + try *
        * <star>    ==    sesame    =>    Open.
        - Shut.
    - input: "try sesame"
      reply: "Open."

stars_survive_false_condition:
  description: A reply still has its stars after a condition that used them was false
  tags: [conditions, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
    - https://github.com/aichaos/rivescript-java/issues/19
  tests:
    - source: |
        + mix * and *
        * <star2> == ink => No.
        * <get mood> == <star1> => Maybe.
        - <star2>/<star1>
    - input: "mix oil and water"
      reply: "water/oil"

condition_sees_arithmetic:
  description: A condition compares a number that arithmetic made
  tags: [conditions, arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  tests:
    - source: |
        + earn
        - <add coins=5>Paid.
        + check
        * <get coins> == 6 => Six.
        - Not six.
    - set: {coins: 1}
    - input: "check"
      reply: "Not six."
    - input: "earn"
      reply: "Paid."
    - input: "check"
      reply: "Six."
