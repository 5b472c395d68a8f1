substitution_needs_whole_word:
  description: Like a person substitution, a substitution does not fire inside a longer word
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub u = you
        + say *
        - [<star>]
    - input: "say u undo menu bus"
      reply: "[you undo menu bus]"

substitution_after_word_that_contains_it:
  description: The word itself is replaced, not the same letters in an earlier word
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub r = are
        + where are we
        - Lost.
    - input: "where r we"
      reply: "Lost."

substitution_at_every_position:
  description: A substitution fires at the start, in the middle and at the end of a message
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub pls = please
        + *
        - [<star>]
    - input: "pls wait pls sit pls"
      reply: "[please wait please sit please]"

substitution_repeated_side_by_side:
  description: Neighbouring occurrences are all replaced, though they share a space
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
    - https://github.com/aichaos/rivescript-python/commit/c6ce197
  tests:
    - source: |
        ! sub v = very
        + it is * cold
        - [<star>]
    - input: "it is v v v v cold"
      reply: "[very very very very]"

substitution_of_several_words:
  description: The pattern of a substitution may hold spaces
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub o k a y = okay
        + okay then
        - Good.
    - input: "o k a y then"
      reply: "Good."

substitution_sees_punctuation:
  description: Substitutions run before symbols are stripped from the message
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub w/o = without
        + tea *
        - [<star>]
    - input: "tea w/o milk"
      reply: "[without milk]"
    - input: "tea wo milk"
      reply: "[wo milk]"

substitution_dot_is_literal:
  description: A `.` in a pattern matches only a dot
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub a.m = morning
        + say *
        - [<star>]
    - input: "say a.m"
      reply: "[morning]"
    - input: "say arm"
      reply: "[arm]"

substitution_of_regexp_symbols:
  description: A pattern may be made of symbols that are special in regular expressions
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub c++ = cpp
        ! sub :) = smile
        + say *
        - [<star>]
    - input: "say c++ makes me :) today"
      reply: "[cpp makes me smile today]"

substitution_before_punctuation:
  description: A word is replaced when a comma or a question mark touches it
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub thx = thanks
        + *
        - [<star>]
    - input: "thx, and thx?"
      reply: "[thanks and thanks]"

substitution_of_capitalised_word:
  description: A lowercase pattern replaces a word that the user capitalised
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger
  tests:
    - source: |
        ! sub where's = where is
        + where is home
        - North.
    - input: "Where's home"
      reply: "North."

longer_substitution_first:
  description: A pattern of several words is tried before one that is a part of it
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  unscored: The draft gives no order for substitutions that overlap
  tests:
    - source: |
        ! sub ny = new york
        ! sub ny times = newspaper
        + read *
        - [<star>]
    - input: "read ny times"
      reply: "[newspaper]"

substitution_result_contains_pattern:
  description: A replacement that contains its own pattern is applied once
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub york = new york
        + visit *
        - [<star>]
    - input: "visit york"
      reply: "[new york]"

many_substitutions_in_one_message:
  description: Eleven different replacements in one message each land in their own place
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub jan = january
        ! sub feb = february
        ! sub mar = march
        ! sub apr = april
        ! sub jun = june
        ! sub jul = july
        ! sub aug = august
        ! sub sep = september
        ! sub oct = october
        ! sub nov = november
        ! sub dec = december
        + *
        - <star>
    - input: "jan feb mar apr jun jul aug sep oct nov dec"
      reply: "january february march april june july august september october november december"

substitution_of_digit:
  description: Digits can be substituted, beside other substitutions
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub 0 = zero
        ! sub 1 = one
        ! sub pls = please
        + dial *
        - [<star>]
    - input: "dial 1 0 pls"
      reply: "[one zero please]"

substitution_feeds_number_wildcard:
  description: Wildcards match the message as it is after substitution
  tags: [substitutions, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        ! sub dozen = 12
        + buy # eggs
        - <star> eggs.
    - input: "buy dozen eggs"
      reply: "12 eggs."

substitution_leaves_reply:
  description: Substitutions change the user's message and never the reply
  tags: [substitutions, replies]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub pls = please
        + please
        - You mean pls too?
    - input: "pls"
      reply: "You mean pls too?"

person_leaves_message:
  description: Person substitutions change nothing outside a person tag
  tags: [person]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person
  tests:
    - source: |
        ! person my = your
        + take my *
        - Not my <star>.
    - input: "take my own my precious"
      reply: "Not my own my precious."
    - source: |
        + swap
        - {person}my{/person}
    - input: "swap"
      reply: "your"

person_block_changes_only_its_text:
  description: Each `{person}` block swaps the text inside it and nothing between
  tags: [person]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person-person-person
  tests:
    - source: |
        ! person my = your
        + swap
        - {person}my hat{/person}, my coat, {person}my boots{/person}
    - input: "swap"
      reply: "your hat, my coat, your boots"

person_swaps_both_ways:
  description: Opposite substitutions in one text swap places and do not undo each other
  tags: [person]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person
  tests:
    - source: |
        ! person my = your
        ! person your = my
        + say *
        - [<person>]
    - input: "say my hat and your coat"
      reply: "[your hat and my coat]"

person_phrase_before_word:
  description: "`you are` is swapped as a phrase even when `you` has a rule of its own"
  tags: [person]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person-person-person
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person
  tests:
    - source: |
        ! person you = I
        ! person you are = I am
        + say *
        - [<person>]
    - input: "say you know you are late"
      reply: "[I know I am late]"

person_leaves_parts_of_words:
  description: A person substitution swaps pronouns, not the same letters in other words
  tags: [person]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person
  tests:
    - source: |
        ! person i = you
        + say *
        - [<person>]
    - input: "say i ski in italy"
      reply: "[you ski in italy]"

person_tag_ignores_message_substitutions:
  description: "`{person}` applies `! person` rules only, not `! sub` rules"
  tags: [person, substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person-person-person
  tests:
    - source: |
        ! sub hat = cap
        ! person my = your
        + swap
        - {person}my hat{/person}
    - input: "swap"
      reply: "your hat"
    - source: |
        + say *
        - <star>
    - input: "say hat"
      reply: "cap"

person_follows_substitution:
  description: "`<person>` works on the star as substitution left it"
  tags: [person, substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person-person-person
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub i'm = i am
        ! person i am = you are
        + say *
        - So <person>.
    - input: "say i'm lost"
      reply: "So you are lost."

substitution_many_times_apart:
  description: A word is replaced each time, however often it comes
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
    - https://github.com/aichaos/rivescript-python/issues/140
  tests:
    - source: |
        ! sub u = you
        + say *
        - [<star>]
    - input: "say u and u and u and u and u"
      reply: "[you and you and you and you and you]"

substitution_is_whole_message:
  description: A message that is nothing but the pattern is replaced
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  tests:
    - source: |
        ! sub brb = be right back
        + be right back
        - Waiting.
    - input: "brb"
      reply: "Waiting."

number_substituted_beside_others:
  description: A substitution of a number leaves the other substitutions of the message whole
  tags: [substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
    - https://github.com/aichaos/rivescript-js/issues/206
    - https://github.com/aichaos/rivescript-js/commit/f05774b
  tests:
    - source: |
        ! sub i'm = i am
        ! sub 0 = zero
        + *
        - [<star>]
    - input: "I'm 0"
      reply: "[i am zero]"

person_result_with_dollar:
  description: The result of a substitution is plain text
  tags: [person]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person
  tests:
    - source: |
        ! person money = $1
        + say *
        - <person>
    - input: "say money talks"
      reply: "$1 talks"
