atomic_matches_whole_message:
  description: An atomic trigger does not match a message with more before or after it
  tags: [atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#atomic-trigger
  tests:
    - source: |
        + open door
        - Opened.
    - input: "open door"
      reply: "Opened."
    - input: "open door now"
      reply: "ERR: No Reply Matched"
    - input: "now open door"
      reply: "ERR: No Reply Matched"

atomic_with_digits:
  description: Digits in a trigger are plain text
  tags: [atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#atomic-trigger
  tests:
    - source: |
        + room 101
        - Keep out.
    - input: "room 101"
      reply: "Keep out."
    - input: "room 102"
      reply: "ERR: No Reply Matched"

message_of_zero:
  description: "`0` is a message, a trigger and a reply like any other"
  tags: [atomic, replies]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#atomic-trigger
  tests:
    - source: |
        + 0
        - 0
    - input: "0"
      reply: "0"

symbols_inside_message_are_dropped:
  description: Triggers have no symbols, so commas and quotes inside a message do not stop a match
  tags: [atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + yes i said stop
        - Stopping.
    - input: "Yes, I said \"STOP\"!"
      reply: "Stopping."

spaces_round_message:
  description: Spaces round a message do not stop a match
  tags: [atomic, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#atomic-trigger
    - https://github.com/aichaos/rivescript-js/commit/0450804
  unscored: The draft does not say how the whitespace of a message is tidied
  tests:
    - source: |
        + open door
        - Opened.
    - input: "  open door  "
      reply: "Opened."

spaces_inside_message:
  description: A run of spaces in a message matches one space
  tags: [atomic, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#atomic-trigger
    - https://github.com/aichaos/rivescript-js/commit/55136f4
    - https://github.com/aichaos/rivescript-python/commit/92516dd
  unscored: The draft does not say how the whitespace of a message is tidied
  tests:
    - source: |
        + open door
        - Opened.
    - input: "open   door"
      reply: "Opened."

trigger_is_a_host_builtin:
  description: A word such as `constructor` is an ordinary trigger and topic name
  tags: [atomic, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#atomic-trigger
  tests:
    - source: |
        + constructor
        - Entering.{topic=constructor}
        > topic constructor
          + look
          - Cranes.
        < topic
    - input: "constructor"
      reply: "Entering."
    - input: "look"
      reply: "Cranes."

star_takes_words_and_numbers:
  description: "`*` matches several words that mix letters and digits"
  tags: [wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + ship to * today
        - [<star>]
    - input: "ship to 221b baker street today"
      reply: "[221b baker street]"

star_takes_one_character:
  description: "`*` matches a single character"
  tags: [wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + plan *
        - [<star>]
    - input: "plan b"
      reply: "[b]"

star_needs_something:
  description: A `*` that stands for a word does not match when the word is missing
  tags: [wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + put * down
        - Dropped.
    - input: "put it down"
      reply: "Dropped."
    - input: "put down"
      reply: "ERR: No Reply Matched"

star_spans_following_word:
  description: "`*` may contain the word that follows it in the trigger"
  tags: [wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + * please
        - [<star>]
    - input: "please sit please"
      reply: "[please sit]"

star_inside_word:
  description: "`*` matches characters, so it may be part of a word"
  tags: [wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + un*able
        - [<star>]
    - input: "unbreakable"
      reply: "[break]"

first_star_takes_least:
  description: When two `*` could share a message in several ways, the first takes the least
  tags: [wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  unscored: The draft does not say how wildcards share a message
  tests:
    - source: |
        + * and *
        - [<star1>] [<star2>]
    - input: "tea and milk and sugar"
      reply: "[tea] [milk and sugar]"

number_wildcard_rejects_mixed_word:
  description: "`#` matches only digits, not a word that starts or ends with them"
  tags: [wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + seat #
        - Seat <star>.
    - input: "seat 14"
      reply: "Seat 14."
    - input: "seat 14c"
      reply: "ERR: No Reply Matched"
    - input: "seat c14"
      reply: "ERR: No Reply Matched"

number_wildcard_keeps_digits:
  description: "`#` captures its digits as text, with leading zeros and at any length"
  tags: [wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + code #
        - [<star>]
    - input: "code 00123456789012345678901"
      reply: "[00123456789012345678901]"

number_wildcards_inside_word:
  description: "`#` may touch letters, more than once in a word"
  tags: [wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + roll #d#
        - <star1> dice of <star2> sides.
    - input: "roll 3d20"
      reply: "3 dice of 20 sides."

letter_wildcard_rejects_mixed_word:
  description: "`_` matches only letters, not a word with a digit in it"
  tags: [wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + greet _
        - Hello, <star>.
    - input: "greet artoo"
      reply: "Hello, artoo."
    - input: "greet r2d"
      reply: "ERR: No Reply Matched"

letter_and_number_wildcards_touch:
  description: "`_#` splits a word where its letters end"
  tags: [wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + move to _#
        - File <star1>, rank <star2>.
    - input: "move to ab12"
      reply: "File ab, rank 12."

captures_number_in_order:
  description: Wildcards of each kind and alternations are numbered together, from the left
  tags: [wildcards, alternations, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-alternations
  tests:
    - source: |
        + _ (buys|sells) # *
        - <star4>/<star3>/<star2>/<star1>
    - input: "ada sells 3 red hats"
      reply: "red hats/3/sells/ada"

star_is_alias_of_first:
  description: "`<star>` is `<star1>` however many wildcards there are, and may be repeated"
  tags: [star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + * meets *
        - <star> <star1> <star> <star2> <star2>
    - input: "ada meets bo"
      reply: "ada ada ada bo bo"

tenth_star:
  description: "`<starN>` goes past nine, and `<star10>` is not `<star1>` and a zero"
  tags: [star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#star-star1-starn
  tests:
    - source: |
        + _ _ _ _ _ _ _ _ _ _ _
        - <star11> <star10> <star9> <star1>
    - input: "a b c d e f g h i j k"
      reply: "k j i a"

star_of_zero:
  description: A captured `0` is inserted like any other number
  tags: [star, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  tests:
    - source: |
        + score # to #
        - <star> against <star2>.
    - input: "score 0 to 0"
      reply: "0 against 0."

star_keeps_case:
  description: "`<star>` gives the words as the user capitalised them"
  tags: [star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  unscored: The draft's example answers "call me John" with "John", but its `<formal>` example exists because messages are lowercased
  tests:
    - source: |
        + greet *
        - Hello, <star>.
    - input: "greet Ada"
      reply: "Hello, Ada."

star_beyond_last_wildcard:
  description: A star with no wildcard to match it is `undefined`
  tags: [star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#star-star1-starn
  unscored: The draft does not say what a star without a wildcard inserts
  tests:
    - source: |
        + greet *
        - <star1> and <star2>
    - input: "greet ada"
      reply: "ada and undefined"

alternation_of_phrases:
  description: A branch may hold spaces, and is captured whole
  tags: [alternations, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-alternations
  tests:
    - source: |
        + (pick up|take) the (old lamp|rope)
        - [<star1>] [<star2>]
    - input: "pick up the old lamp"
      reply: "[pick up] [old lamp]"
    - input: "take the rope"
      reply: "[take] [rope]"

alternation_needs_one_branch:
  description: An alternation matches exactly one of its branches, not none and not two
  tags: [alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-alternations
  tests:
    - source: |
        + go (north|south) now
        - Going.
    - input: "go south now"
      reply: "Going."
    - input: "go now"
      reply: "ERR: No Reply Matched"
    - input: "go north south now"
      reply: "ERR: No Reply Matched"

alternation_as_whole_trigger:
  description: A trigger that is only an alternation must still match the whole message
  tags: [alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-alternations
  tests:
    - source: |
        + (yes|no)
        - You said <star>.
    - input: "no"
      reply: "You said no."
    - input: "yesterday"
      reply: "ERR: No Reply Matched"
    - input: "piano"
      reply: "ERR: No Reply Matched"

alternation_backs_off_short_branch:
  description: A branch that begins a longer one does not hide it
  tags: [alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-alternations
  tests:
    - source: |
        + (look|look at) me
        - [<star>]
    - input: "look at me"
      reply: "[look at]"

alternation_inside_word:
  description: An alternation is a choice of strings, so it may be part of a word
  tags: [alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-alternations
  tests:
    - source: |
        + gr(a|e)y
        - Spelt with <star>.
    - input: "grey"
      reply: "Spelt with e."

optional_is_not_captured:
  description: An optional takes no star number, whether or not it is said
  tags: [optionals, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + [please] give (me|us) [some] (tea|milk)
        - <star2> for <star1>.
    - input: "please give us some tea"
      reply: "tea for us."
    - input: "give me milk"
      reply: "milk for me."

optional_rejects_other_word:
  description: An optional allows its own word once, and no other
  tags: [optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + open [the] door
        - Opened.
    - input: "open the door"
      reply: "Opened."
    - input: "open a door"
      reply: "ERR: No Reply Matched"
    - input: "open the the door"
      reply: "ERR: No Reply Matched"

absent_optional_leaves_space:
  description: The words round a missing optional must still be apart
  tags: [optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
    - https://github.com/aichaos/rivescript-js/issues/48
    - https://github.com/aichaos/rivescript-js/commit/02f236e
  tests:
    - source: |
        + open [the] door
        - Opened.
    - input: "open door"
      reply: "Opened."
    - input: "opendoor"
      reply: "ERR: No Reply Matched"

adjacent_optionals:
  description: Optionals side by side are each free, but keep their order
  tags: [optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + a [big] [red] bus
        - Beep.
    - input: "a bus"
      reply: "Beep."
    - input: "a red bus"
      reply: "Beep."
    - input: "a big bus"
      reply: "Beep."
    - input: "a big red bus"
      reply: "Beep."
    - input: "a red big bus"
      reply: "ERR: No Reply Matched"

optional_phrase_is_all_or_nothing:
  description: An optional of several words cannot be half said
  tags: [optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + leave [right now]
        - Leaving.
    - input: "leave right now"
      reply: "Leaving."
    - input: "leave"
      reply: "Leaving."
    - input: "leave right"
      reply: "ERR: No Reply Matched"

optional_stars_find_keyword:
  description: "`[*] word [*]` finds the word anywhere in a message"
  tags: [optionals, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + [*] dragon [*]
        - Where?
    - input: "dragon"
      reply: "Where?"
    - input: "i saw a dragon"
      reply: "Where?"
    - input: "dragon over there"
      reply: "Where?"
    - input: "that big dragon looks hungry"
      reply: "Where?"

optional_stars_need_whole_keyword:
  description: "`[*] word [*]` does not match the word as part of a longer one"
  tags: [optionals, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
    - https://github.com/aichaos/rivescript-js/issues/8
  tests:
    - source: |
        + [*] dragon [*]
        - Where?
    - input: "a dragon flies"
      reply: "Where?"
    - input: "a dragonfly"
      reply: "ERR: No Reply Matched"
    - input: "snapdragon seeds"
      reply: "ERR: No Reply Matched"

optional_star_is_not_captured:
  description: A `*` inside an optional takes no star number
  tags: [optionals, wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + [*] buy (figs|pears) [*]
        - [<star>]
    - input: "i will buy pears today"
      reply: "[pears]"

optional_number_is_not_captured:
  description: A `#` inside an optional takes no star number
  tags: [optionals, wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
    - https://github.com/aichaos/rivescript-java/issues/42
  tests:
    - source: |
        + buy [#] ripe *
        - [<star>]
    - input: "buy 6 ripe figs"
      reply: "[figs]"
    - input: "buy ripe pears"
      reply: "[pears]"

optional_letters_are_not_captured:
  description: A `_` inside an optional takes no star number
  tags: [optionals, wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
    - https://github.com/aichaos/rivescript-java/issues/42
  tests:
    - source: |
        + the [_] door is *
        - [<star>]
    - input: "the oak door is shut"
      reply: "[shut]"
    - input: "the door is ajar"
      reply: "[ajar]"

star_before_optional:
  description: A wildcard before an absent optional captures all its words
  tags: [optionals, wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + fetch * [please]
        - [<star>]
    - input: "fetch the red ball"
      reply: "[the red ball]"

star_after_absent_optional:
  description: A wildcard after an absent optional captures no space
  tags: [optionals, wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + fetch [the] *
        - [<star>]
    - input: "fetch water"
      reply: "[water]"

bot_variable_in_trigger:
  description: "`<bot>` in a trigger matches the variable's value"
  tags: [trigger-tags, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#bot
  tests:
    - source: |
        ! var name = pip
        + hello <bot name>
        - That is me.
    - input: "hello pip"
      reply: "That is me."
    - input: "hello bo"
      reply: "ERR: No Reply Matched"

capitalised_bot_variable_in_trigger:
  description: A `<bot>` value with capitals and a space still matches in a trigger
  tags: [trigger-tags, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#bot
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#var
    - https://github.com/aichaos/rivescript-python/commit/5c51574
  tests:
    - source: |
        ! var name = Captain Pip
        + hello <bot name>
        - That is me.
    - input: "hello Captain Pip"
      reply: "That is me."

trigger_follows_changed_bot_variable:
  description: A trigger uses the value that `<bot>` has now, not the one it had when loaded
  tags: [trigger-tags, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-trigger
  tests:
    - source: |
        ! var password = fig
        + <bot password>
        - <bot password=plum>Enter.
    - input: "fig"
      reply: "Enter."
    - input: "fig"
      reply: "ERR: No Reply Matched"
    - input: "plum"
      reply: "Enter."

user_variable_in_trigger:
  description: "`<get>` in a trigger matches the variable's present value"
  tags: [trigger-tags, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  tests:
    - source: |
        + pat <get pet>
        - Purr.
    - set: {pet: "tom"}
    - input: "pat tom"
      reply: "Purr."
    - set: {pet: "kit"}
    - input: "pat tom"
      reply: "ERR: No Reply Matched"
    - input: "pat kit"
      reply: "Purr."

formal_user_variable_in_trigger:
  description: A name stored with `<formal>` still matches through `<get>` in a trigger
  tags: [trigger-tags, user-variables, letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  tests:
    - source: |
        + name the cat *
        - <set pet=<formal>>Named.
        + pat <get pet>
        - Purr.
    - input: "name the cat tom"
      reply: "Named."
    - input: "pat Tom"
      reply: "Purr."

variables_in_alternation:
  description: Tags in a trigger are filled in before its alternation is matched
  tags: [trigger-tags, alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-trigger
  tests:
    - source: |
        ! var name = pip
        + call (<bot name>|<get pet>)
        - Calling <star>.
    - set: {pet: "tom"}
    - input: "call pip"
      reply: "Calling pip."
    - input: "call tom"
      reply: "Calling tom."

underscore_in_trigger_variable_name:
  description: "`_` in the name of a variable in a trigger is not a wildcard"
  tags: [trigger-tags, user-variables, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-trigger
  tests:
    - source: |
        + pat <get pet_name>
        - Purr.
    - set: {pet_name: "tom"}
    - input: "pat tom"
      reply: "Purr."

global_in_trigger:
  description: "`<env>` works in a trigger, as every tag does unless the draft says otherwise"
  tags: [trigger-tags, globals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#env
  tests:
    - source: |
        ! global region = north
        + go <env region>
        - Homeward.
    - input: "go north"
      reply: "Homeward."

id_in_trigger:
  description: "`<id>` works in a trigger, as every tag does unless the draft says otherwise"
  tags: [trigger-tags, id]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#id
  username: "ada"
  tests:
    - source: |
        + i am <id>
        - So you are.
    - input: "i am ada"
      reply: "So you are."

same_variable_twice_in_trigger:
  description: Every occurrence of a tag in a trigger is filled in
  tags: [trigger-tags, bot-variables, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-trigger
  tests:
    - source: |
        ! var name = pip
        + <bot name> <get pet> <bot name> <get pet>
        - We hear you.
    - set: {pet: "tom"}
    - input: "pip tom pip tom"
      reply: "We hear you."

optional_with_two_wildcards:
  description: No wildcard in an optional is captured, however many it holds
  tags: [optionals, wildcards, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + book [# by #] (room|hall)
        - [<star>]
    - input: "book 4 by 5 hall"
      reply: "[hall]"

punctuated_bot_variable_in_trigger:
  description: A user who types a `<bot>` value that has punctuation matches it in a trigger
  tags: [trigger-tags, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#bot
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger
  tests:
    - source: |
        ! var name = Dr. O'Neil
        + hello <bot name>
        - That is me.
    - input: "hello Dr. O'Neil"
      reply: "That is me."

optionals_at_start_middle_and_end:
  description: Three optionals in one trigger are each said or left out by themselves
  tags: [optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        + [please] open [the] door [now]
        - Opened.
    - input: "please open door now"
      reply: "Opened."
    - input: "open the door"
      reply: "Opened."
    - input: "open door now"
      reply: "Opened."

optional_needs_word_boundary:
  description: An optional does not match part of a word
  tags: [optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
    - https://github.com/aichaos/rivescript-js/issues/8
    - https://github.com/aichaos/rivescript-js/commit/02f236e
  tests:
    - source: |
        + what [is] up
        - Nothing.
    - input: "what is up"
      reply: "Nothing."
    - input: "what up"
      reply: "Nothing."
    - input: "whatisup"
      reply: "ERR: No Reply Matched"
    - input: "whatup"
      reply: "ERR: No Reply Matched"

spaces_round_optional_branches:
  description: Spaces round the branches of an optional do not count
  tags: [optionals, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
    - https://github.com/aichaos/rivescript-python/issues/98
    - https://github.com/aichaos/rivescript-python/commit/7c87e41
  unscored: The draft ignores whitespace round arguments "where applicable", and does not say whether a branch is one
  tests:
    - source: |
        + ring [ once | twice ]
        - Dong.
    - input: "ring twice"
      reply: "Dong."
    - input: "ring"
      reply: "Dong."

alternation_inside_optional:
  description: An alternation may stand inside an optional
  tags: [optionals, alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
    - https://github.com/aichaos/rivescript-python/issues/132
    - https://github.com/aichaos/rivescript-python/commit/c6ce197
    - https://github.com/aichaos/rivescript-python/commit/a1ee445
  unscored: The draft does not say whether brackets nest
  tests:
    - source: |
        + ring [the (big|small)] bell
        - Dong.
    - input: "ring the big bell"
      reply: "Dong."
    - input: "ring bell"
      reply: "Dong."

star_after_absent_letter_optional:
  description: An absent optional with a wildcard leaves the first star to the alternation after it
  tags: [optionals, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
    - https://github.com/aichaos/rivescript-python/issues/51
  tests:
    - source: |
        + what is [_] (new|old)
        - [<star>]
    - input: "what is new"
      reply: "[new]"

several_letter_wildcards:
  description: Each `_` of a trigger takes letters, and none takes digits
  tags: [wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
    - https://github.com/aichaos/rivescript-js/issues/356
    - https://github.com/aichaos/rivescript-js/commit/6d3f470
  tests:
    - source: |
        + _ meets _ at _
        - Letters.
        + *
        - Other.
    - input: "ada meets bo at noon"
      reply: "Letters."
    - input: "ada meets 12 at noon"
      reply: "Other."
    - input: "ada meets bo at 12"
      reply: "Other."

atomic_trigger_with_weight:
  description: A plain trigger still matches when it has a weight
  tags: [atomic, trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
    - https://github.com/aichaos/rivescript-python/issues/3
  tests:
    - source: |
        + your age{weight=10}
        - Ageless.
    - input: "your age"
      reply: "Ageless."
