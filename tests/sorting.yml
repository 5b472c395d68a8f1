atomic_before_optional:
  description: An atomic trigger is tried before a longer one with optionals
  tags: [sorting, atomic, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + [please] open [the] door
        - Optional.
        + open door
        - Atomic.
    - input: "open door"
      reply: "Atomic."
    - input: "open the door"
      reply: "Optional."

alternation_is_atomic:
  description: A trigger with alternations is atomic, so it comes before one with optionals
  tags: [sorting, alternations, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#atomic-trigger
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + [please] open [the] door [now]
        - Optional.
        + (open|shut) door
        - Alternation.
    - input: "open door"
      reply: "Alternation."

array_before_wildcard:
  description: A trigger with an array is tried before one with a wildcard in its place
  tags: [sorting, arrays, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#atomic-trigger
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        ! array a = cat dog
        + feed _
        - Wildcard.
        + feed (@a)
        - Array.
    - input: "feed cat"
      reply: "Array."

atomic_more_words_first:
  description: Of two atomic triggers, the one with more words comes first, though it is shorter
  tags: [sorting, atomic, arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        ! array encouragements = go on up|keep going
        + (@encouragements)
        - Fewer.
        + go on up
        - More.
    - input: "go on up"
      reply: "More."

atomic_longer_first:
  description: Of two atomic triggers with as many words, the longer comes first
  tags: [sorting, alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + (go|be) home
        - Shorter.
        + (go|wander) home
        - Longer.
    - input: "go home"
      reply: "Longer."

atomic_alphabetical_last:
  description: Atomic triggers of the same words and length are tried alphabetically, in whatever order they were written
  tags: [sorting, alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + gate (e|f)
        - E.
        + gate (h|i)
        - H.
        + gate (b|c)
        - B.
        + gate (f|g)
        - F.
        + gate (a|b)
        - A.
        + gate (d|e)
        - D.
        + gate (g|h)
        - G.
        + gate (c|d)
        - C.
    - input: "gate b"
      reply: "A."
    - input: "gate c"
      reply: "B."
    - input: "gate d"
      reply: "C."
    - input: "gate e"
      reply: "D."
    - input: "gate f"
      reply: "E."
    - input: "gate g"
      reply: "F."
    - input: "gate h"
      reply: "G."

optional_before_wildcards:
  description: A trigger with optionals is tried before every kind of wildcard
  tags: [sorting, optionals, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + take _
        - Letters.
        + take #
        - Number.
        + take *
        - Star.
        + take [it|5]
        - Optional.
    - input: "take it"
      reply: "Optional."
    - input: "take 5"
      reply: "Optional."

optional_more_words_first:
  description: Of two triggers with optionals, the one with more words comes first, though it is shorter
  tags: [sorting, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + [unquestionably] go on
        - Fewer.
        + go on [up] [it]
        - More.
    - input: "go on"
      reply: "More."

sort_longer_first:
  description: Of two triggers with optionals and as many words, the longer comes first
  tags: [sorting, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
    - https://github.com/aichaos/rivescript-python/issues/66
  tests:
    - source: |
        + [the] red bus
        - Short.
        + red bus [station]
        - Long.
    - input: "red bus"
      reply: "Long."

optional_alphabetical_last:
  description: Triggers with optionals and the same words and length are tried alphabetically, in whatever order they were written
  tags: [sorting, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + gate [e|f]
        - E.
        + gate [h|i]
        - H.
        + gate [b|c]
        - B.
        + gate [f|g]
        - F.
        + gate [a|b]
        - A.
        + gate [d|e]
        - D.
        + gate [g|h]
        - G.
        + gate [c|d]
        - C.
    - input: "gate b"
      reply: "A."
    - input: "gate c"
      reply: "B."
    - input: "gate d"
      reply: "C."
    - input: "gate e"
      reply: "D."
    - input: "gate f"
      reply: "E."
    - input: "gate g"
      reply: "F."
    - input: "gate h"
      reply: "G."

wildcard_more_words_first:
  description: Of two `*` triggers, the one with more plain words comes first, though it is shorter
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + investigate *
        - Fewer.
        + * it up
        - More.
    - input: "investigate it up"
      reply: "More."

wildcards_are_not_words:
  description: Wildcards do not count as words in the sort order
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + * * * * stop
        - One word.
        + do not *
        - Two words.
    - input: "do not ever ever stop"
      reply: "Two words."

wildcard_words_counted_as_numbers:
  description: A trigger of ten words comes before one of nine
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + a b c d e f g h i *
        - Nine.
        + a b c d e f g h i j *
        - Ten.
    - input: "a b c d e f g h i j k"
      reply: "Ten."

wildcard_longer_first:
  description: Of two `*` triggers with as many words, the longer comes first
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  unscored: The draft breaks ties by length for atomic triggers and optionals, but names no tie-break for wildcards
  tests:
    - source: |
        + go *
        - Shorter.
        + * homeward
        - Longer.
    - input: "go homeward"
      reply: "Longer."

letters_before_number:
  description: With as many words, a `_` trigger comes before a `#` trigger
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + seat #
        - Number.
        + _ 12
        - Letters.
    - input: "seat 12"
      reply: "Letters."

letter_wildcard_more_words_first:
  description: Of two `_` triggers, the one with more plain words comes first
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + investigate _ _
        - Fewer.
        + _ it up
        - More.
    - input: "investigate it up"
      reply: "More."

number_wildcard_more_words_first:
  description: Of two `#` triggers, the one with more plain words comes first
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + dial # # 5550100
        - Fewer.
        + dial 1 2 #
        - More.
    - input: "dial 1 2 5550100"
      reply: "More."

words_outrank_wildcard_kind:
  description: A `*` trigger with more plain words comes before a `_` trigger with fewer
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  unscored: The draft sorts wildcard triggers both by words and by kind, and does not say which comes first
  tests:
    - source: |
        + _ _ door
        - Letters.
        + open the *
        - Star.
    - input: "open the door"
      reply: "Star."

optionals_with_wildcards_keep_order:
  description: Of two triggers that both have an optional, a `_` trigger with more words comes before a `*` trigger
  tags: [sorting, optionals, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + [please] open *
        - Star.
        + [please] open the _
        - Letters.
    - input: "please open the door"
      reply: "Letters."

lone_wildcards_in_order:
  description: Alone, `_` and `#` are tried before `*`
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + *
        - Star.
        + #
        - Number.
        + _
        - Letters.
    - input: "hello"
      reply: "Letters."
    - input: "42"
      reply: "Number."
    - input: "hello 42"
      reply: "Star."

lone_letter_wildcard_after_worded_star:
  description: A lone `_` is at the bottom of the list, below a `*` trigger that has text
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
    - https://github.com/aichaos/rivescript-python/commit/cb375a5
  tests:
    - source: |
        + _
        - Letters.
        + un*
        - Prefix.
    - input: "undo"
      reply: "Prefix."

lone_number_wildcard_after_atomic:
  description: A lone `#` is tried after an atomic number
  tags: [sorting, wildcards, atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + #
        - Number.
        + 7
        - Lucky.
    - input: "7"
      reply: "Lucky."
    - input: "8"
      reply: "Number."

lone_star_after_two_stars:
  description: A lone `*` is the very last trigger, below others that have no words
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + *
        - One.
        + * *
        - Two.
    - input: "hello there"
      reply: "Two."
    - input: "hello"
      reply: "One."

keyword_before_lone_star:
  description: "`[*] word [*]` is tried before a lone `*`"
  tags: [sorting, optionals, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
    - https://github.com/aichaos/rivescript-python/commit/608f110
  tests:
    - source: |
        + *
        - Star.
        + [*] map [*]
        - Keyword.
    - input: "show the map again"
      reply: "Keyword."

later_document_is_sorted_in:
  description: Triggers of a later document take their place among the earlier ones
  tags: [sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + open *
        - General.
    - input: "open chest"
      reply: "General."
    - source: |
        + open chest
        - Specific.
    - input: "open chest"
      reply: "Specific."
    - input: "open door"
      reply: "General."

weighted_star_beats_atomic:
  description: A weight puts even a lone `*` above an atomic trigger
  tags: [trigger-weights, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
  tests:
    - source: |
        + open door
        - Atomic.
        + *{weight=2}
        - Weighted.
    - input: "open door"
      reply: "Weighted."

weights_compare_as_numbers:
  description: A weight of 100 is above one of 20 and one of 9
  tags: [trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
  tests:
    - source: |
        + open door{weight=9}
        - Nine.
        + * door{weight=100}
        - Hundred.
        + open *{weight=20}
        - Twenty.
    - input: "open door"
      reply: "Hundred."
    - input: "open gate"
      reply: "Twenty."

equal_weights_sort_by_specificity:
  description: Triggers of the same weight keep the usual order among themselves
  tags: [trigger-weights, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + open *{weight=5}
        - Star.
        + open door{weight=5}
        - Atomic.
    - input: "open door"
      reply: "Atomic."
    - input: "open gate"
      reply: "Star."
    - source: |
        + open the gate
        - Unweighted.
    - input: "open the gate"
      reply: "Star."

weight_of_one_beats_none:
  description: The least weight still gives a trigger priority over one with none
  tags: [trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
  tests:
    - source: |
        + open door
        - Plain.
        + open *{weight=1}
        - Weighted.
    - input: "open door"
      reply: "Weighted."

weight_beside_optional:
  description: A weight tag may touch an optional
  tags: [trigger-weights, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + open door
        - Plain.
        + open door [now]{weight=3}
        - Weighted.
    - input: "open door"
      reply: "Weighted."
    - input: "open door now"
      reply: "Weighted."

weight_between_words:
  description: A weight tag in the middle of a trigger leaves the words apart
  tags: [trigger-weights, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#weight
    - https://github.com/aichaos/rivescript-python/commit/ab18030
  unscored: The draft shows a trigger's weight only at one end, and does not say what becomes of the spaces round it
  tests:
    - source: |
        + open {weight=3} door
        - Weighted.
    - input: "open door"
      reply: "Weighted."

weight_stays_in_its_topic:
  description: A weight does not make a trigger reachable from another topic
  tags: [trigger-weights, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + look
        - A field.
        > topic cellar
          + look{weight=50}
          - Barrels.
        < topic
    - input: "look"
      reply: "A field."

lone_optional_star_after_words:
  description: A trigger of only `[*]` does not take messages from one with words
  tags: [sorting, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
    - https://github.com/aichaos/rivescript-python/issues/92
    - https://github.com/aichaos/rivescript-python/commit/cb375a5
    - https://github.com/aichaos/rivescript-python/commit/ecfeb9a
  tests:
    - source: |
        + [*]
        - Anything.
        + [*] rest [*]
        - Resting.
        + hello
        - Hi.
    - input: "hello"
      reply: "Hi."
    - input: "i need a rest now"
      reply: "Resting."
    - input: "sing"
      reply: "Anything."

more_wildcards_do_not_rank:
  description: Of two wildcard triggers the one with more words wins, however many stars it has
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
    - https://github.com/aichaos/rivescript-python/issues/133
    - https://github.com/aichaos/rivescript-python/commit/c6ce197
  tests:
    - source: |
        + tell *
        - One word.
        + tell * about * in *
        - Three words.
    - input: "tell ada about bees in may"
      reply: "Three words."
    - input: "tell ada"
      reply: "One word."

wildcards_alone_after_words:
  description: Several wildcards with no word come after a star with one
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
    - https://github.com/aichaos/rivescript-python/issues/94
  tests:
    - source: |
        + * * *
        - Stars.
        + * please
        - Polite.
    - input: "two teas please"
      reply: "Polite."
    - input: "two more teas"
      reply: "Stars."

number_wildcard_with_star_before_lone_star:
  description: "A trigger of `#` and `*` comes before a lone star"
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
    - https://github.com/aichaos/rivescript-python/issues/90
  tests:
    - source: |
        + *
        - Star.
        + # *
        - Counted.
    - input: "3 teas"
      reply: "Counted."
    - input: "tea"
      reply: "Star."

weight_with_spaces_round_it:
  description: Spaces between a trigger and its weight do not count
  tags: [trigger-weights, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
    - https://github.com/aichaos/rivescript-js/issues/102
    - https://github.com/aichaos/rivescript-js/commit/0ae0e3b
  tests:
    - source: |
        + ring bell {weight=5}
        - Dong.
        + {weight=5} knock
        - Tap.
    - input: "ring bell"
      reply: "Dong."
    - input: "knock"
      reply: "Tap."

letter_wildcard_beside_star:
  description: With the same words, a trigger with `_` and `*` comes before one with two stars
  tags: [sorting, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
    - https://github.com/aichaos/rivescript-python/issues/90
  tests:
    - source: |
        + * likes *
        - Stars.
        + _ likes *
        - Letters.
    - input: "ada likes tea"
      reply: "Letters."
    - input: "old ada likes tea"
      reply: "Stars."
