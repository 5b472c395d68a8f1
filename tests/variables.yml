set_overwrites_in_order:
  description: Variable tags side by side run in the order written, so a `<get>` sees only the `<set>` before it
  tags: [user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  unscored: The draft runs variable tags "not in any particular order", though its example needs them run from the left
  tests:
    - source: |
        + switch
        - <get light> <set light=on><get light> <set light=off><get light>
    - set: {light: "new"}
    - input: "switch"
      reply: "new on off"

set_keeps_spaces_and_case:
  description: "`<set>` stores a value of several words as written"
  tags: [user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  tests:
    - source: |
        + knight me
        - <set title=Sir Ada, the Bold!>Arise.
    - input: "knight me"
      reply: "Arise."
    - assert: {title: "Sir Ada, the Bold!"}

equals_in_set_tag:
  description: Only the first `=` of `<set>` parts the name from the value
  tags: [user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
    - https://github.com/aichaos/rivescript-js/issues/412
  unscored: The draft does not say whether the value in a `<set>` tag may contain `=`
  tests:
    - source: |
        + store sum
        - <set sum=two+two=four>Stored.
        + show sum
        - <get sum>
    - input: "store sum"
      reply: "Stored."
    - input: "show sum"
      reply: "two+two=four"

set_to_nothing:
  description: "`<set name=>` stores empty text"
  tags: [user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  unscored: The draft does not say whether a value may be empty
  tests:
    - source: |
        + clear
        - <set note=>[<get note>]
    - set: {note: "old"}
    - input: "clear"
      reply: "[]"

set_appends_to_itself:
  description: The `<get>` inside a `<set>` of the same variable runs first
  tags: [user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
    - https://github.com/aichaos/rivescript-js/commit/f7059dc
  tests:
    - source: |
        + pack *
        - <set bag=<get bag>, <star>>Packed.
    - set: {bag: "map"}
    - input: "pack rope"
      reply: "Packed."
    - input: "pack lamp"
      reply: "Packed."
    - assert: {bag: "map, rope, lamp"}

variable_name_from_star:
  description: A star may form part of a variable's name
  tags: [user-variables, star, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + paint * *
        - <set colour_<star1>=<star2>>Painted.
        + see *
        - It is <get colour_<star>>.
    - input: "paint door red"
      reply: "Painted."
    - input: "paint gate blue"
      reply: "Painted."
    - input: "see door"
      reply: "It is red."

tags_nest_three_deep:
  description: Variable tags run from the innermost outward, whatever their kinds
  tags: [user-variables, bot-variables, globals, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        ! global slot = weapon
        ! var sword = sharp
        + inspect
        - It is <bot <get <env slot>>>.
    - set: {weapon: "sword"}
    - input: "inspect"
      reply: "It is sharp."

user_variable_into_bot_variable:
  description: "`<bot name=...>` may take its value from a `<get>`, though `<bot>` is listed first"
  tags: [bot-variables, user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + crown me
        - <bot champion=<get name>>Hail <bot champion>.
    - set: {name: "Ada"}
    - input: "crown me"
      reply: "Hail Ada."

variable_value_with_dollars:
  description: A variable's value is inserted as text, even `$1` and `$$`
  tags: [user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  tests:
    - source: |
        + price
        - It is <get price>.
    - set: {price: "$1 $$"}
    - input: "price"
      reply: "It is $1 $$."

variable_name_with_capitals:
  description: A variable whose name has capitals is read back under that name
  tags: [user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  tests:
    - source: |
        + save
        - <set highScore=9>Saved <get highScore>.
    - input: "save"
      reply: "Saved 9."
    - assert: {highScore: "9"}

variables_outlast_topic_and_document:
  description: A user's variables and topic are kept when another document is loaded
  tags: [user-variables, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  tests:
    - source: |
        + descend
        - <set lamp=lit>Down.{topic=cellar}
        > topic cellar
          + look
          - The lamp is <get lamp>.
        < topic
    - input: "descend"
      reply: "Down."
    - source: |
        + look
        - A field.
    - input: "look"
      reply: "The lamp is lit."
    - input: "look"
      reply: "A field."
      username: stranger

add_is_not_concatenation:
  description: "`<add>` sums a star with the variable as numbers"
  tags: [arithmetic, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
    - https://github.com/aichaos/rivescript-js/commit/24288c6
  tests:
    - source: |
        + earn #
        - <add coins=<star>>You have <get coins>.
    - set: {coins: "95"}
    - input: "earn 17"
      reply: "You have 112."

add_to_unset:
  description: Adding to a variable that was never set starts from zero, as the draft's example needs
  tags: [arithmetic]
  context:
    - https://github.com/aichaos/rivescript-js/commit/384fafe
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  tests:
    - source: |
        + earn
        - <add coins=5>You have <get coins>.
    - input: "earn"
      reply: "You have 5."

subtract_below_zero:
  description: "`<sub>` may take a variable below zero"
  tags: [arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  tests:
    - source: |
        + spend
        - <sub coins=8>You have <get coins>.
    - set: {coins: "3"}
    - input: "spend"
      reply: "You have -5."

negative_operands:
  description: Each arithmetic tag takes a negative operand
  tags: [arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  tests:
    - source: |
        + work
        - <add a=-4><sub b=-4><mult c=-4><div d=-4>Done.
    - set: {a: "12", b: "12", c: "12", d: "12"}
    - input: "work"
      reply: "Done."
    - assert: {a: "8", b: "16", c: "-48", d: "-3"}

multiply_by_zero:
  description: Zero is an operand like any other, and a result
  tags: [arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  tests:
    - source: |
        + lose all
        - <mult coins=0>You have <get coins>.
    - set: {coins: "7"}
    - input: "lose all"
      reply: "You have 0."

divide_zero:
  description: Zero divided by a number is zero
  tags: [arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  tests:
    - source: |
        + share
        - <div coins=4>You have <get coins>.
    - set: {coins: "0"}
    - input: "share"
      reply: "You have 0."

quotient_is_usable:
  description: An exact quotient is a number that later arithmetic and comparison can use
  tags: [arithmetic, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  tests:
    - source: |
        + share
        - <div coins=4><add coins=1>{@check}
        + check
        * <get coins> >= 4 => Enough.
        - Only <get coins>.
    - set: {coins: "12"}
    - input: "share"
      reply: "Enough."

inexact_division:
  description: Seven divided by two is `3.5`
  tags: [arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  unscored: The draft does not say whether division keeps the fraction
  tests:
    - source: |
        + share
        - <div coins=2>You have <get coins>.
    - set: {coins: "7"}
    - input: "share"
      reply: "You have 3.5."

division_by_zero_keeps_variable:
  description: Dividing by zero is reported and leaves the variable as it was
  tags: [arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  unscored: The draft does not say what division by zero does
  tests:
    - source: |
        + share
        - <div coins=0>
    - set: {coins: "7"}
    - input: "share"
      error: true
    - assert: {coins: "7"}

operand_from_variable:
  description: An operand may be a `<get>`, even of the variable being changed
  tags: [arithmetic, user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + square
        - <mult n=<get n>>Done.
    - set: {"n": "12"}
    - input: "square"
      reply: "Done."
    - assert: {"n": "144"}

product_beyond_32_bits:
  description: A product above two thousand million is exact
  tags: [arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  unscored: The draft gives numbers no range
  tests:
    - source: |
        + grow
        - <mult n=100000><get n>
    - set: {"n": "100000"}
    - input: "grow"
      reply: "10000000000"

arithmetic_result_is_inserted:
  description: The four operations each give a number that `<get>` inserts
  tags: [arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
    - https://github.com/aichaos/rivescript-js/issues/55
    - https://github.com/aichaos/rivescript-js/commit/0214810
  tests:
    - source: |
        + add
        - <add n=7><get n>
        + subtract
        - <sub n=2><get n>
        + multiply
        - <mult n=3><get n>
        + divide
        - <div n=2><get n>
    - set: {n: 1}
    - input: "add"
      reply: "8"
    - input: "subtract"
      reply: "6"
    - input: "multiply"
      reply: "18"
    - input: "divide"
      reply: "9"
