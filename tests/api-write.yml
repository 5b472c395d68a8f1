written_replies:
  description: A bot that is written out and loaded again gives the same replies
  tags: [api-write]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
    - https://github.com/aichaos/rivescript-python/commit/5110d82
  tests:
    - source: |
        + hello
        - Hi there!
        + call me *
        - Fine, <formal>.
    - rewrite: true
    - input: "hello"
      reply: "Hi there!"
    - input: "call me ada"
      reply: "Fine, Ada."

written_random_replies:
  description: Every reply of a trigger is written, with its weight tag whole
  tags: [api-write, random-replies]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        + toss #
        - <set heads=yes>.{weight=2}
        - <set tails=yes>.{weight=2}
        + ten #
        - {@toss 0}{@toss 1}{@toss 2}{@toss 3}{@toss 4}{@toss 5}{@toss 6}{@toss 7}{@toss 8}{@toss 9}
    - rewrite: true
    - input: "ten 1"
      reply: ".........."
    - input: "ten 2"
      reply: ".........."
    - input: "ten 3"
      reply: ".........."
    - assert: {heads: "yes", tails: "yes"}

written_variables:
  description: Bot variables and globals are written
  tags: [api-write, bot-variables, globals]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        ! var motto = Slow and steady
        ! global season = spring
        + look
        - <bot motto>/<env season>
    - rewrite: true
    - input: "look"
      reply: "Slow and steady/spring"

written_host_variable:
  description: A bot variable is written with its present value
  tags: [api-write, api-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setvariable-string-name-string-value
    - https://github.com/aichaos/rivescript-js/commit/29b51b3
  tests:
    - source: |
        ! var mood = calm
        + mood
        - <bot mood>
    - set_bot: {mood: merry}
    - rewrite: true
    - input: "mood"
      reply: "merry"

written_substitutions:
  description: Both kinds of substitution are written
  tags: [api-write, substitutions, person]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
    - https://github.com/aichaos/rivescript-js/commit/29b51b3
  tests:
    - source: |
        ! sub pls = please
        ! person my = your
        + say *
        - <person>
    - rewrite: true
    - input: "say my hat pls"
      reply: "your hat please"

written_array_of_words:
  description: An array of words is written
  tags: [api-write, arrays]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
    - https://github.com/aichaos/rivescript-js/commit/58ca7d2
  tests:
    - source: |
        ! array pets = cat dog newt
        + feed (@pets)
        - Fed the <star>.
    - rewrite: true
    - input: "feed newt"
      reply: "Fed the newt."
    - input: "feed fox"
      reply: "ERR: No Reply Matched"

written_array_of_phrases:
  description: An array's phrases stay whole
  tags: [api-write, arrays]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
    - https://github.com/aichaos/rivescript-js/commit/58ca7d2
  tests:
    - source: |
        ! array drinks = green tea|milk
        + pour (@drinks)
        - Pouring <star>.
    - rewrite: true
    - input: "pour green tea"
      reply: "Pouring green tea."
    - input: "pour green"
      reply: "ERR: No Reply Matched"

written_array_of_one_phrase:
  description: An array whose only item has a space stays one item
  tags: [api-write, arrays]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        ! array drinks = green\stea
        + pour (@drinks)
        - Pouring <star>.
    - rewrite: true
    - input: "pour green tea"
      reply: "Pouring green tea."

written_conditions:
  description: Conditions are written in their order
  tags: [api-write, conditions]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        + size #
        * <star> > 9 => Large.
        * <star> > 4 => Medium.
        - Small.
    - rewrite: true
    - input: "size 12"
      reply: "Large."
    - input: "size 5"
      reply: "Medium."
    - input: "size 1"
      reply: "Small."

written_redirect:
  description: A trigger with only a redirect is written as valid source
  tags: [api-write, redirects]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        + hey
        @ hello
        + hello
        - Hi.
    - rewrite: true
    - input: "hey"
      reply: "Hi."

written_previous:
  description: A `%` line is written with its trigger
  tags: [api-write, previous]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        + offer
        - Tea?
        + yes
        % tea
        - Pouring.
        + yes
        - Yes what?
    - rewrite: true
    - input: "yes"
      reply: "Yes what?"
    - input: "offer"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring."

written_topics:
  description: Triggers stay in their topics
  tags: [api-write, topics]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        + descend
        - Down.{topic=cellar}
        + look
        - A field.
        > topic cellar
          + look
          - Barrels.
          + climb
          - Up.{topic=random}
        < topic
    - rewrite: true
    - input: "look"
      reply: "A field."
    - input: "descend"
      reply: "Down."
    - input: "look"
      reply: "Barrels."

written_includes_and_inherits:
  description: A topic keeps what it includes and what it inherits
  tags: [api-write, includes, inherits]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + open door
        - Inherited.
        + help
        - Try opening.
        > topic hall includes common inherits random
          + open *
          - Own.
        < topic
        > topic common
          + look
          - Portraits.
        < topic
    - rewrite: true
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Portraits."
    - input: "open door"
      reply: "Own."
    - input: "help"
      reply: "Try opening."

written_begin_block:
  description: The begin block is written
  tags: [api-write, begin]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        > begin
          + request
          - [{ok}]
        < begin
        + hello
        - Hi.
    - rewrite: true
    - input: "hello"
      reply: "[Hi.]"

written_trigger_weight:
  description: A trigger keeps its weight
  tags: [api-write, trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        + help me
        - Atomic.
        + help *{weight=9}
        - Weighted.
    - rewrite: true
    - input: "help me"
      reply: "Weighted."

written_line_break_in_reply:
  description: A reply that was joined with a line break keeps it
  tags: [api-write, concat]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
    - https://github.com/aichaos/rivescript-js/issues/95
    - https://github.com/aichaos/rivescript-js/commit/615d2d1
  tests:
    - source: |
        ! local concat = newline
        + verse
        - One line,
        ^ and another.
    - rewrite: true
    - input: "verse"
      reply: "One line,\nand another."

written_line_break_in_condition:
  description: A condition's reply that was joined with a line break keeps it
  tags: [api-write, concat, conditions]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
    - https://github.com/aichaos/rivescript-js/commit/9888612
  tests:
    - source: |
        ! local concat = newline
        + verse
        * 1 == 1 => One line,
        ^ and another.
        - None.
    - rewrite: true
    - input: "verse"
      reply: "One line,\nand another."

written_long_reply:
  description: A reply that is too long for one line keeps its spaces
  tags: [api-write, continuation]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        + story
        - The keeper climbed the stairs, trimmed the wick, wound the clock, and watched the boats come home.
    - rewrite: true
    - input: "story"
      reply: "The keeper climbed the stairs, trimmed the wick, wound the clock, and watched the boats come home."

written_in_any_script:
  description: Text in any script is written as it is
  tags: [api-write, unicode]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
  utf8: true
  tests:
    - source: |
        + привет
        - こんにちは, señor.
    - rewrite: true
    - input: "привет"
      reply: "こんにちは, señor."

written_twice:
  description: A bot that was written out can be written out again
  tags: [api-write]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        ! var mood = calm
        + mood
        - I am <bot mood>.
    - rewrite: true
    - rewrite: true
    - input: "mood"
      reply: "I am calm."

written_without_users:
  description: Users are no part of what is written
  tags: [api-write, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - rewrite: true
    - input: "bag"
      reply: "Holding undefined."
