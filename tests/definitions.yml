variable_keeps_case_and_punctuation:
  description: A variable's value is kept as written
  tags: [bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#var
  tests:
    - source: |
        ! var title = Dr. O'Neil, PhD (retired)!
        + title
        - <bot title>
    - input: "title"
      reply: "Dr. O'Neil, PhD (retired)!"

equals_in_bot_variable:
  description: Only the first `=` of a definition parts the name from the value
  tags: [bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
    - https://github.com/aichaos/rivescript-python/issues/130
  tests:
    - source: |
        ! var formula = area=width*height
        + show formula
        - <bot formula>
    - input: "show formula"
      reply: "area=width*height"

variable_of_zero:
  description: A value of `0` is a value, not a missing one
  tags: [bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#var
  tests:
    - source: |
        ! var faults = 0
        + faults
        - I have <bot faults>.
    - input: "faults"
      reply: "I have 0."

variable_defined_twice:
  description: Definitions run as they are read, so the later one stands
  tags: [bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#var
  tests:
    - source: |
        ! var hat = cap
        ! var hat = fez
        + hat
        - A <bot hat>.
    - input: "hat"
      reply: "A fez."

variable_defined_after_use:
  description: "`<bot>` is read when the reply is given, so its definition may come in a later document"
  tags: [bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#bot
  tests:
    - source: |
        + hat
        - A <bot hat>.
    - source: |
        ! var hat = fez
    - input: "hat"
      reply: "A fez."

later_document_keeps_assigned_variable:
  description: Loading another document does not run earlier definitions again
  tags: [bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#var
  tests:
    - source: |
        ! var hat = cap
        + change
        - <bot hat=fez>Changed.
    - input: "change"
      reply: "Changed."
    - source: |
        + hat
        - A <bot hat>.
    - input: "hat"
      reply: "A fez."

three_kinds_of_variable_are_apart:
  description: A bot variable, a global and a user variable may share a name
  tags: [bot-variables, globals, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
  tests:
    - source: |
        ! var size = small
        ! global size = medium
        + sizes
        - <set size=large><bot size> <env size> <get size>
    - input: "sizes"
      reply: "small medium large"

bot_tag_creates_variable:
  description: "`<bot name=value>` can assign a variable that no definition made"
  tags: [bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#bot
    - https://github.com/aichaos/rivescript-js/commit/f7059dc
  tests:
    - source: |
        + adopt *
        - <bot pet=<star>>Adopted.
        + pet
        - A <bot pet>.
    - input: "adopt grey parrot"
      reply: "Adopted."
    - input: "pet"
      reply: "A grey parrot."

env_tag_leaves_bot_variable:
  description: "`<env name=value>` assigns the global and not a bot variable of that name"
  tags: [globals, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#env
  tests:
    - source: |
        ! var mode = calm
        + alarm
        - <env mode=alert>Set.
        + modes
        - <env mode> <bot mode>
    - input: "alarm"
      reply: "Set."
    - input: "modes"
      reply: "alert calm"

global_named_like_interpreter_field:
  description: A global may have a name that the interpreter uses inside, without breaking it
  tags: [globals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#global
  tests:
    - source: |
        ! global topics = none
        ! global sorted = none
        ! global users = none
        + ping
        - Pong.
    - input: "ping"
      reply: "Pong."

depth_is_readable:
  description: "`<env depth>` inserts the limit that `! global depth` set"
  tags: [globals, recursion]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#env
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
  tests:
    - source: |
        ! global depth = 25
        + limit
        - It is <env depth>.
    - input: "limit"
      reply: "It is 25."

variable_name_is_a_host_builtin:
  description: A name such as `toString` is an ordinary variable, unset until it is set
  tags: [user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  tests:
    - source: |
        + check
        - [<get toString>]
    - input: "check"
      reply: "[undefined]"

undef_variable:
  description: "`<undef>` makes a bot variable the same as one never defined"
  tags: [undef, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
  tests:
    - source: |
        ! var hat = fez
        ! var hat = <undef>
        + hat
        * <bot hat> == <bot unheard> => Gone.
        - Still <bot hat>.
    - input: "hat"
      reply: "Gone."

undef_variable_from_earlier_document:
  description: "`<undef>` removes a variable that an earlier document defined, and no other"
  tags: [undef, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
  tests:
    - source: |
        ! var hat = fez
        ! var coat = cape
        + hat
        * <bot hat> == <bot unheard> => Only a <bot coat>.
        - A <bot hat>.
    - input: "hat"
      reply: "A fez."
    - source: |
        ! var hat = <undef>
    - input: "hat"
      reply: "Only a cape."

undef_global:
  description: "`<undef>` makes a global the same as one never defined"
  tags: [undef, globals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
  tests:
    - source: |
        ! global region = north
        + region
        * <env region> == <env unheard> => Gone.
        - In the <env region>.
    - input: "region"
      reply: "In the north."
    - source: |
        ! global region = <undef>
    - input: "region"
      reply: "Gone."

undef_substitution:
  description: "`<undef>` stops a substitution"
  tags: [undef, substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
  tests:
    - source: |
        ! sub pls = please
        + say *
        - [<star>]
    - input: "say pls"
      reply: "[please]"
    - source: |
        ! sub pls = <undef>
    - input: "say pls"
      reply: "[pls]"

undef_person:
  description: "`<undef>` stops a person substitution"
  tags: [undef, person]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
  tests:
    - source: |
        ! person my = your
        + say *
        - [<person>]
    - input: "say my hat"
      reply: "[your hat]"
    - source: |
        ! person my = <undef>
    - input: "say my hat"
      reply: "[my hat]"

undef_array:
  description: "`<undef>` removes an array, so that its items stop matching"
  tags: [undef, arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
  tests:
    - source: |
        ! array pets = cat dog
        + feed (@pets)
        - Fed.
        + *
        - No such pet.
    - input: "feed cat"
      reply: "Fed."
    - source: |
        ! array pets = <undef>
    - input: "feed cat"
      reply: "No such pet."

undef_then_define:
  description: Undefining an unknown variable is harmless, and it can be defined afterwards
  tags: [undef, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
  tests:
    - source: |
        ! var hat = <undef>
        ! var hat = fez
        + hat
        - A <bot hat>.
    - input: "hat"
      reply: "A fez."

several_equals_in_definitions:
  description: Only the first `=` of a definition divides the name from the value
  tags: [globals, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
    - https://github.com/aichaos/rivescript-python/issues/130
    - https://github.com/aichaos/rivescript-python/commit/c6ce197
  tests:
    - source: |
        ! global query = a=1&b=2
        ! var face = =)
        + show
        - <env query> <bot face>
    - input: "show"
      reply: "a=1&b=2 =)"

global_of_zero_or_false:
  description: A global of 0 or false is set, also when a tag assigned it
  tags: [globals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#env
    - https://github.com/aichaos/rivescript-js/issues/350
  tests:
    - source: |
        ! global open = false
        + show
        - <env stock=0><env open>/<env stock>
    - input: "show"
      reply: "false/0"

loading_again_replaces:
  description: A trigger that is loaded again replaces the first
  tags: [atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger
    - https://github.com/aichaos/rivescript-js/issues/156
  unscored: The draft does not say what a second definition of a trigger does
  tests:
    # Sixteen triggers, because one port picks between the two definitions by chance.
    - source: |
        + ant
        - <set stale=yes>.
        + bee
        - <set stale=yes>.
        + cat
        - <set stale=yes>.
        + dog
        - <set stale=yes>.
        + eel
        - <set stale=yes>.
        + fox
        - <set stale=yes>.
        + gnu
        - <set stale=yes>.
        + hen
        - <set stale=yes>.
        + ibis
        - <set stale=yes>.
        + jay
        - <set stale=yes>.
        + kiwi
        - <set stale=yes>.
        + lark
        - <set stale=yes>.
        + mole
        - <set stale=yes>.
        + newt
        - <set stale=yes>.
        + owl
        - <set stale=yes>.
        + pig
        - <set stale=yes>.
    - source: |
        + ant
        - .
        + bee
        - .
        + cat
        - .
        + dog
        - .
        + eel
        - .
        + fox
        - .
        + gnu
        - .
        + hen
        - .
        + ibis
        - .
        + jay
        - .
        + kiwi
        - .
        + lark
        - .
        + mole
        - .
        + newt
        - .
        + owl
        - .
        + pig
        - .
    - source: |
        + status
        - {@ant} {@bee} {@cat} {@dog} {@eel} {@fox} {@gnu} {@hen} {@ibis} {@jay} {@kiwi} {@lark} {@mole} {@newt} {@owl} {@pig}
    - input: "status"
      reply: ". . . . . . . . . . . . . . . ."
    - assert: {stale: undefined}
