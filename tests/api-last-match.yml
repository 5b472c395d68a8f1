last_match_is_the_trigger:
  description: The last match is the trigger's text, not the message
  tags: [api-last-match]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        + call me *
        - Fine.
    - input: "Call me Ada!"
      reply: "Fine."
    - last_match: "call me *"

last_match_follows_each_message:
  description: Each message replaces the last match
  tags: [api-last-match]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        + hello
        - Hi.
        + *
        - What?
    - input: "hello"
      reply: "Hi."
    - last_match: "hello"
    - input: "goodbye"
      reply: "What?"
    - last_match: "*"

last_match_is_not_expanded:
  description: Alternations, optionals and arrays stay as they were written
  tags: [api-last-match]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        ! array pets = cat dog
        + (feed|pat) [the] @pets
        - Done.
    - input: "pat the dog"
      reply: "Done."
    - last_match: "(feed|pat) [the] @pets"

last_match_keeps_weight:
  description: The last match keeps its weight tag
  tags: [api-last-match, trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        + help *{weight=9}
        - Coming.
    - input: "help me"
      reply: "Coming."
    - last_match: "help *{weight=9}"

last_match_after_redirect:
  description: After a redirect, the last match is its target
  tags: [api-last-match, redirects]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        + hey
        @ hello
        + hello
        - Hi.
    - input: "hey"
      reply: "Hi."
    - last_match: "hello"

last_match_with_previous:
  description: A trigger with a `%` line is the last match as plain text
  tags: [api-last-match, previous]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        + offer
        - Tea?
        + yes *
        % tea
        - Pouring.
    - input: "offer"
      reply: "Tea?"
    - input: "yes please"
      reply: "Pouring."
    - last_match: "yes *"
    - input: "yes please"
      reply: "ERR: No Reply Matched"
      username: stranger

last_match_is_not_request:
  description: The begin block's trigger does not hide the real match
  tags: [api-last-match, begin]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        > begin
          + request
          - [{ok}]
        < begin
        + hello
        - Hi.
    - input: "hello"
      reply: "[Hi.]"
    - last_match: "hello"

last_match_from_inherited_topic:
  description: A trigger of an inherited topic is the last match as it was written
  tags: [api-last-match, inherits]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        > topic random inherits base
          + wait
          - Time passes.
        < topic
        > topic base
          + open *
          - Opened.
        < topic
    - input: "open door"
      reply: "Opened."
    - last_match: "open *"
    - input: "wait"
      reply: "Time passes."
    - last_match: "wait"

last_match_is_per_user:
  description: Each user has a last match of their own
  tags: [api-last-match, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        + hello
        - Hi.
        + bye
        - Bye.
    - input: "hello"
      reply: "Hi."
      username: ada
    - input: "bye"
      reply: "Bye."
      username: bo
    - last_match: "hello"
      username: ada
    - last_match: "bye"
      username: bo

last_match_of_new_user:
  description: A user who has sent nothing has no last match
  tags: [api-last-match, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  tests:
    - source: |
        + hello
        - Hi.
    - input: "hello"
      reply: "Hi."
      username: ada
    - last_match: undefined
      username: bo

last_match_after_no_match:
  description: A message that matches nothing leaves no last match
  tags: [api-last-match]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
  unscored: The Perl and Python manuals say so, and the others only name the trigger that matched last
  tests:
    - source: |
        + hello
        - Hi.
    - input: "hello"
      reply: "Hi."
    - input: "goodbye"
      reply: "ERR: No Reply Matched"
    - last_match: undefined

last_match_is_cleared:
  description: Clearing a user forgets their last match
  tags: [api-last-match, api-clear]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-lastmatch-string-user---string
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
  tests:
    - source: |
        + hello
        - Hi.
    - input: "hello"
      reply: "Hi."
    - last_match: "hello"
    - clear: user
    - last_match: undefined
