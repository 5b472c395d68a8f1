subroutine_is_called:
  description: A call gives what the host's subroutine returns
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
    - https://github.com/aichaos/rivescript-js/commit/48dc3eb
    - https://github.com/aichaos/rivescript-python/commit/8623269
  tests:
    - source: |
        + time
        - It is <call>clock</call> now.
    - subroutine: {name: clock, returns: noon}
    - input: "time"
      reply: "It is noon now."

subroutine_before_source:
  description: A subroutine may be set before the source that calls it
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
  tests:
    - subroutine: {name: clock, returns: noon}
    - source: |
        + time
        - <call>clock</call>
    - input: "time"
      reply: "noon"

subroutine_is_replaced:
  description: Setting a subroutine again replaces it
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
  tests:
    - source: |
        + time
        - <call>clock</call>
    - subroutine: {name: clock, returns: noon}
    - input: "time"
      reply: "noon"
    - subroutine: {name: clock, returns: dusk}
    - input: "time"
      reply: "dusk"

subroutine_gets_words:
  description: Each word of a call is one argument
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
  tests:
    - subroutine: {name: echo, returns: "[$args]"}
    - source: |
        + go
        - <call>echo red fox 3</call>
    - input: "go"
      reply: "[red|fox|3]"

subroutine_gets_star:
  description: Tags in a call are filled in first
  tags: [api-subroutines, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
  tests:
    - subroutine: {name: echo, returns: "[$args]"}
    - source: |
        ! var city = lima
        + go *
        - <call>echo <star> <bot city> <get pet> <id></call>
    - set: {pet: newt}
    - input: "go north"
      reply: "[north|lima|newt|localuser]"

subroutine_gets_quoted_phrase:
  description: A phrase in quotes is one argument
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
    - https://github.com/aichaos/rivescript-java/issues/40
  unscored: The draft splits arguments into words, and only some ports document quotes
  tests:
    - subroutine: {name: echo, returns: "[$args]"}
    - source: |
        + go
        - <call>echo "red fox" den</call>
    - input: "go"
      reply: "[red fox|den]"

subroutine_returns_nothing:
  description: A subroutine's empty result leaves the rest of the reply
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
    - https://github.com/aichaos/rivescript-java/issues/40
  tests:
    - subroutine: {name: quiet, returns: ""}
    - source: |
        + go
        - Before<call>quiet</call>after.
    - input: "go"
      reply: "Beforeafter."

subroutine_result_keeps_symbols:
  description: A result goes into the reply as it is
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
    - https://github.com/aichaos/rivescript-js/commit/2ecf387
  tests:
    - subroutine: {name: price, returns: '$1 $& \1 (50%)'}
    - source: |
        + price
        - It is <call>price</call>.
    - input: "price"
      reply: "It is $1 $& \\1 (50%)."

subroutine_argument_has_symbols:
  description: Symbols in a call's arguments do not keep it from being replaced
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
  tests:
    - subroutine: {name: echo, returns: "[$args]"}
    - source: |
        + go
        - <call>echo (1+2)*3?</call>
    - input: "go"
      reply: "[(1+2)*3?]"

two_subroutines_in_one_reply:
  description: Each call in a reply gets its own result
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
  tests:
    - subroutine: {name: echo, returns: "[$args]"}
    - subroutine: {name: clock, returns: noon}
    - source: |
        + go
        - <call>echo a</call> <call>clock</call> <call>echo b</call>
    - input: "go"
      reply: "[a] noon [b]"

subroutine_knows_the_user:
  description: A subroutine can ask who sent the message
  tags: [api-subroutines, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-currentuser-
  tests:
    - subroutine: {name: who, returns: $user}
    - source: |
        + who
        - You are <call>who</call>.
    - input: "who"
      reply: "You are ada."
      username: ada
    - input: "who"
      reply: "You are bo."
      username: bo

subroutine_knows_the_user_after_redirect:
  description: The current user is still known after an inline redirect
  tags: [api-subroutines, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-currentuser-
  tests:
    - subroutine: {name: who, returns: $user}
    - source: |
        + greet
        - {@hello} <call>who</call>.
        + hello
        - Hello,
    - input: "greet"
      reply: "Hello, ada."
      username: ada

subroutine_sets_variable:
  description: A subroutine can set a variable of the current user
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-currentuser-
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservar-string-user-string-name-string-value
  tests:
    - subroutine: {name: keep, returns: Kept., stores: item}
    - source: |
        + take *
        - <call>keep <star></call>
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Kept."
      username: ada
    - input: "bag"
      reply: "Holding rope."
      username: ada
    - input: "bag"
      reply: "Holding undefined."
      username: bo

subroutine_sets_topic:
  description: A subroutine moves the user by setting the variable `topic`
  tags: [api-subroutines, topics]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-currentuser-
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservar-string-user-string-name-string-value
  tests:
    - subroutine: {name: move, returns: Down., stores: topic}
    - source: |
        + descend
        - <call>move cellar</call>
        > topic cellar
          + look
          - Barrels.
        < topic
    - input: "look"
      reply: "ERR: No Reply Matched"
    - input: "descend"
      reply: "Down."
    - input: "look"
      reply: "Barrels."

subroutine_runs_only_in_chosen_reply:
  description: A call in a reply that is not chosen does not run
  tags: [api-subroutines, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
  tests:
    - subroutine: {name: keep, returns: Kept., stores: item}
    - source: |
        + take *
        * <star> == rope => <call>keep <star></call>
        - Left.
    - input: "take rope"
      reply: "Kept."
    - input: "take lamp"
      reply: "Left."
    - assert: {item: rope}

subroutine_in_condition:
  description: A condition can compare a subroutine's result
  tags: [api-subroutines, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
    - https://github.com/aichaos/rivescript-js/commit/00b4553
  tests:
    - subroutine: {name: same, returns: $args}
    - source: |
        + try *
        * <call>same <star></call> == key => Open.
        - Shut.
    - input: "try key"
      reply: "Open."
    - input: "try pin"
      reply: "Shut."

subroutine_in_redirect:
  description: A redirect can go where a subroutine says
  tags: [api-subroutines, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
    - https://github.com/aichaos/rivescript-js/commit/0f4cbfd
  tests:
    - subroutine: {name: route, returns: north}
    - source: |
        + go
        @ <call>route</call>
        + north
        - Snow.
    - input: "go"
      reply: "Snow."

subroutine_under_begin_case_tag:
  description: A case tag in the begin block changes a call's result, not the call
  tags: [api-subroutines, begin, letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
    - https://github.com/aichaos/rivescript-js/issues/178
  tests:
    - subroutine: {name: clock, returns: noon}
    - source: |
        > begin
          + request
          - {uppercase}{ok}{/uppercase}
        < begin
        + time
        - It is <call>clock</call>.
    - input: "time"
      reply: "IT IS NOON."

subroutine_call_across_lines:
  description: A call may hold a line break
  tags: [api-subroutines, escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
    - https://github.com/aichaos/rivescript-js/issues/108
    - https://github.com/aichaos/rivescript-js/commit/6bbfda3
  tests:
    - subroutine: {name: clock, returns: noon}
    - source: |
        + time
        - <call>clock early\nlate</call>
    - input: "time"
      reply: "noon"

subroutine_result_is_history:
  description: A `%` line sees a subroutine's result
  tags: [api-subroutines, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
  tests:
    - subroutine: {name: drink, returns: Tea}
    - source: |
        + offer
        - <call>drink</call>?
        + yes
        % tea
        - Pouring.
    - input: "offer"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring."
    - input: "yes"
      reply: "ERR: No Reply Matched"

subroutine_in_any_script:
  description: Arguments and results keep their script in UTF-8 mode
  tags: [api-subroutines, unicode]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-setsubroutinestring-name-function
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
  utf8: true
  tests:
    - subroutine: {name: echo, returns: "«$args»"}
    - source: |
        + say *
        - <call>echo <star></call>
    - input: "say żółw 亀"
      reply: "«żółw|亀»"

subroutine_inside_subroutine:
  description: A call's result can be an argument of another
  tags: [api-subroutines]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
    - https://github.com/aichaos/rivescript-js/issues/293
  unscored: The draft does not say that calls nest
  tests:
    - subroutine: {name: echo, returns: "[$args]"}
    - subroutine: {name: clock, returns: noon}
    - source: |
        + go
        - <call>echo <call>clock</call></call>
    - input: "go"
      reply: "[noon]"

subroutine_inside_set:
  description: A call's result can be stored by `<set>`
  tags: [api-subroutines, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  unscored: The draft runs calls after `<set>`, and rivescript-js documents that they nest
  tests:
    - subroutine: {name: clock, returns: noon}
    - source: |
        + go
        - <set time=<call>clock</call>>Noted.
    - input: "go"
      reply: "Noted."
    - assert: {time: noon}

subroutine_call_survives_begin_case_tag:
  description: A case tag in the begin block does not keep a call from running
  tags: [api-subroutines, begin, letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
    - https://github.com/aichaos/rivescript-js/issues/178
    - https://github.com/aichaos/rivescript-js/commit/8dd6c28
  tests:
    - subroutine: {name: "112", returns: "999"}
    - source: |
        > begin
          + request
          - {uppercase}{ok}{/uppercase}
        < begin
        + help
        - Dial <call>112</call>.
    - input: "help"
      reply: "DIAL 999."
