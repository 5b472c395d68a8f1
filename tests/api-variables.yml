host_sets_bot_variable:
  description: A bot variable set by the host is read by `<bot>`
  tags: [api-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setvariable-string-name-string-value
  tests:
    - source: |
        + colour
        - It is <bot colour>.
    - set_bot: {colour: teal}
    - input: "colour"
      reply: "It is teal."

host_replaces_bot_variable:
  description: The host's value replaces that of `! var`
  tags: [api-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setvariable-string-name-string-value
  tests:
    - source: |
        ! var colour = red
        + colour
        - It is <bot colour>.
    - input: "colour"
      reply: "It is red."
    - set_bot: {colour: teal}
    - input: "colour"
      reply: "It is teal."

source_replaces_host_variable:
  description: A later `! var` replaces the host's value, and leaves its other variables
  tags: [api-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setvariable-string-name-string-value
  tests:
    - set_bot: {colour: teal, shape: round}
    - source: |
        ! var colour = red
        + look
        - <bot colour> and <bot shape>
    - input: "look"
      reply: "red and round"

host_deletes_bot_variable:
  description: The host can delete a bot variable
  tags: [api-variables, undef]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setvariable-string-name-string-value
    - https://github.com/aichaos/rivescript-python/commit/c6ce197
  tests:
    - source: |
        ! var colour = red
        + colour
        * <bot colour> == <bot unheard> => Gone.
        - It is <bot colour>.
    - input: "colour"
      reply: "It is red."
    - set_bot: {colour: <undef>}
    - input: "colour"
      reply: "Gone."

host_variable_in_trigger:
  description: A trigger follows a bot variable that the host changes, with no new sort
  tags: [api-variables, trigger-tags]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setvariable-string-name-string-value
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#bot
  tests:
    - source: |
        ! var name = ada
        + hello <bot name>
        - That is me.
    - input: "hello ada"
      reply: "That is me."
    - set_bot: {name: bo}
    - input: "hello bo"
      reply: "That is me."
    - input: "hello ada"
      reply: "ERR: No Reply Matched"

host_variable_keeps_symbols:
  description: A value from the host keeps its capitals, symbols and equals signs
  tags: [api-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setvariable-string-name-string-value
  tests:
    - source: |
        + formula
        - <bot formula>
    - set_bot: {formula: "E = m*c^2 (roughly)"}
    - input: "formula"
      reply: "E = m*c^2 (roughly)"

host_variable_is_shared:
  description: Every user sees a bot variable that the host set
  tags: [api-variables, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setvariable-string-name-string-value
  tests:
    - source: |
        + colour
        - It is <bot colour>.
    - set_bot: {colour: teal}
    - input: "colour"
      reply: "It is teal."
      username: ada
    - input: "colour"
      reply: "It is teal."
      username: bo

host_variable_of_zero:
  description: A bot variable that the host sets to 0 counts as set
  tags: [api-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setvariable-string-name-string-value
  tests:
    - source: |
        + stock
        - <bot stock> left.
    - set_bot: {stock: 0}
    - input: "stock"
      reply: "0 left."

host_reads_defined_variable:
  description: The host reads what `! var` defined
  tags: [api-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-getvariable-string-name
    - https://github.com/aichaos/rivescript-js/commit/e79b28c
  tests:
    - source: |
        ! var motto = Slow and steady
        + hi
        - Hi.
    - assert_bot: {motto: Slow and steady}

host_reads_assigned_variable:
  description: The host reads what a `<bot>` tag assigned
  tags: [api-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-getvariable-string-name
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#bot
    - https://github.com/aichaos/rivescript-js/commit/e79b28c
  tests:
    - source: |
        ! var mood = calm
        + be *
        - <bot mood=<star>>Done.
    - input: "be merry"
      reply: "Done."
    - assert_bot: {mood: merry}

host_reads_missing_variable:
  description: A global or a user variable is not a bot variable
  tags: [api-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-getvariable-string-name
  tests:
    - source: |
        ! global region = north
        ! var mood = calm
        + hi
        - Hi.
    - set: {pet: newt}
    - assert_bot: {mood: calm, region: undefined, pet: undefined}

host_reads_own_variable:
  description: The host reads back a bot variable in any script
  tags: [api-variables, unicode]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-getvariable-string-name
  utf8: true
  tests:
    - set_bot: {city: "Kraków 東京"}
    - assert_bot: {city: "Kraków 東京"}

host_sets_global:
  description: A global set by the host is read by `<env>`, and not by `<bot>`
  tags: [api-variables, globals]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setglobal-string-name-string-value
  tests:
    - source: |
        ! var region = south
        + region
        - <env region>/<bot region>
    - set_global: {region: north}
    - input: "region"
      reply: "north/south"

host_replaces_global:
  description: The host's value replaces that of `! global`
  tags: [api-variables, globals]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setglobal-string-name-string-value
  tests:
    - source: |
        ! global season = spring
        + season
        - <env season>
    - input: "season"
      reply: "spring"
    - set_global: {season: autumn}
    - input: "season"
      reply: "autumn"

host_deletes_global:
  description: The host can delete a global
  tags: [api-variables, globals, undef]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setglobal-string-name-string-value
  tests:
    - source: |
        ! global season = spring
        + season
        * <env season> == <env unheard> => Gone.
        - <env season>
    - input: "season"
      reply: "spring"
    - set_global: {season: <undef>}
    - input: "season"
      reply: "Gone."

host_global_closes_begin:
  description: A global from the host steers the begin block
  tags: [api-variables, globals, begin]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setglobal-string-name-string-value
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#begin
  tests:
    - source: |
        > begin
          + request
          * <env closed> == yes => Closed.
          - {ok}
        < begin
        + hi
        - Hi.
    - input: "hi"
      reply: "Hi."
    - set_global: {closed: "yes"}
    - input: "hi"
      reply: "Closed."

host_lowers_depth:
  description: Setting the global `depth` moves the recursion limit, as `! global` does
  tags: [api-variables, globals, recursion]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setglobal-string-name-string-value
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
  tests:
    - source: |
        + very *
        @ <star>
        + deep
        - Bottom.
    - input: "very very very very very very deep"
      reply: "Bottom."
    - set_global: {depth: 3}
    - input: "very deep"
      reply: "Bottom."
    - input: "very very very very very very deep"
      error: true

host_reads_defined_global:
  description: The host reads what `! global` defined, and no bot variable
  tags: [api-variables, globals]
  context:
    - https://github.com/aichaos/rivescript-python/blob/master/rivescript/rivescript.py
  tests:
    - source: |
        ! global season = spring
        ! var mood = calm
        + hi
        - Hi.
    - assert_global: {season: spring, mood: undefined}

host_reads_assigned_global:
  description: The host reads what an `<env>` tag assigned
  tags: [api-variables, globals]
  context:
    - https://github.com/aichaos/rivescript-python/blob/master/rivescript/rivescript.py
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#env
  tests:
    - source: |
        + make it *
        - <env season=<star>>Done.
    - input: "make it winter"
      reply: "Done."
    - assert_global: {season: winter}

host_adds_substitution:
  description: A substitution from the host applies to messages
  tags: [api-substitutions, substitutions]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubstitution-string-name-string-value
    - https://github.com/aichaos/rivescript-python/commit/c6ce197
  tests:
    - source: |
        + say *
        - [<star>]
    - input: "say pls"
      reply: "[pls]"
    - set_sub: {pls: please}
    - input: "say pls"
      reply: "[please]"

host_adds_phrase_substitution:
  description: A substitution from the host may be longer than any before it
  tags: [api-substitutions, substitutions]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubstitution-string-name-string-value
  tests:
    - source: |
        ! sub pls = please
        + say *
        - [<star>]
    - set_sub: {by the way: btw}
    - input: "say by the way pls"
      reply: "[btw please]"

host_replaces_substitution:
  description: The host's substitution replaces that of `! sub`
  tags: [api-substitutions, substitutions]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubstitution-string-name-string-value
  tests:
    - source: |
        ! sub ta = thanks
        + say *
        - [<star>]
    - input: "say ta"
      reply: "[thanks]"
    - set_sub: {ta: cheers}
    - input: "say ta"
      reply: "[cheers]"

host_deletes_substitution:
  description: The host can delete one substitution and keep the rest
  tags: [api-substitutions, undef]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubstitution-string-name-string-value
    - https://github.com/aichaos/rivescript-python/issues/142
  tests:
    - source: |
        ! sub ta = thanks
        ! sub pls = please
        + say *
        - [<star>]
    - set_sub: {ta: <undef>}
    - input: "say ta pls"
      reply: "[ta please]"

host_adds_person:
  description: A person substitution from the host applies to `<person>` alone
  tags: [api-substitutions, person]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setperson-string-name-string-value
    - https://github.com/aichaos/rivescript-python/issues/143
    - https://github.com/aichaos/rivescript-python/commit/c6ce197
  tests:
    - source: |
        + say *
        - <star>/<person>
    - set_person: {my: your}
    - input: "say my hat"
      reply: "my hat/your hat"

host_adds_person_phrase:
  description: A person substitution from the host may have several words
  tags: [api-substitutions, person]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setperson-string-name-string-value
  tests:
    - source: |
        ! person my = your
        + say *
        - <person>
    - set_person: {i am: you are}
    - input: "say i am on my way"
      reply: "you are on your way"

host_deletes_person:
  description: The host can delete one person substitution and keep the rest
  tags: [api-substitutions, person, undef]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setperson-string-name-string-value
  tests:
    - source: |
        ! person my = your
        ! person me = you
        + say *
        - <person>
    - set_person: {my: <undef>}
    - input: "say give me my hat"
      reply: "give you my hat"
