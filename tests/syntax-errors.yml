capital_in_trigger:
  description: A trigger with a capital letter is reported
  tags: [syntax-errors, atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger
  unscored: The draft recommends syntax checking but does not require it
  tests:
    - source: |
        + Open door
        - Opened.
      error: true

symbol_in_trigger:
  description: A trigger with an apostrophe is reported
  tags: [syntax-errors, atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger
    - https://github.com/aichaos/rivescript-python/commit/9488582
  unscored: The draft recommends syntax checking but does not require it
  tests:
    - source: |
        + where's home
        - North.
      error: true

unclosed_alternation:
  description: A trigger with an unclosed `(` is reported
  tags: [syntax-errors, alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-alternations
  unscored: The draft recommends syntax checking but does not require it
  tests:
    - source: |
        + go (north|south
        - Going.
      error: true

definition_without_equals:
  description: A definition with no `=` is reported
  tags: [syntax-errors, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
  unscored: The draft recommends syntax checking but does not require it
  tests:
    - source: |
        ! var name Pip
      error: true

condition_without_arrow:
  description: A condition with no `=>` is reported
  tags: [syntax-errors, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  unscored: The draft recommends syntax checking but does not require it
  tests:
    - source: |
        + try *
        * <star> == sesame Open.
        - Shut.
      error: true

capital_in_topic_name:
  description: A topic name with a capital letter is reported
  tags: [syntax-errors, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-python/commit/9488582
  unscored: The draft recommends syntax checking but does not require it
  tests:
    - source: |
        > topic Cellar
          + look
          - Barrels.
        < topic
      error: true

reply_without_trigger:
  description: A reply before any trigger is reported
  tags: [syntax-errors, replies]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#response
  unscored: The draft recommends syntax checking but does not require it
  tests:
    - source: |
        - Opened.
      error: true

newer_version:
  description: A document for a later version of the language is refused
  tags: [syntax-errors, version]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#version
  unscored: The draft does not say what an interpreter does with a version that it does not know
  tests:
    - source: |
        ! version = 9.00
        + look
        - A field.
      error: true

begin_with_argument:
  description: A begin label with a name is reported
  tags: [syntax-errors, begin]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#begin
  unscored: The draft recommends syntax checking but does not require it
  tests:
    - source: |
        > begin first
          + request
          - {ok}
        < begin
      error: true

unclosed_weight:
  description: A trigger with an unclosed `{` is reported
  tags: [syntax-errors, trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#weight
  unscored: The draft recommends syntax checking but does not require it
  tests:
    - source: |
        + open door{weight=5
        - Opened.
      error: true

valid_definitions_are_not_reported:
  description: Well-formed definitions of every type raise no syntax error
  tags: [syntax-errors]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
  tests:
    - source: |
        ! version = 2.00
        ! local concat = space
        ! global depth = 25
        ! var name = Captain Pip
        ! array drinks = green tea|milk
        ! sub w/o = without
        ! person you are = I am
        + name
        - <bot name>
      error: false
    - input: "name"
      reply: "Captain Pip"

valid_labels_are_not_reported:
  description: Well-formed begin and topic labels raise no syntax error
  tags: [syntax-errors]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
  tests:
    - source: |
        > begin
          + request
          - {ok}
        < begin
        > topic new_user inherits random
          + wait
          - Time passes.
        < topic
        + look
        - A field.
      error: false
    - input: "look"
      reply: "A field."

valid_triggers_are_not_reported:
  description: Triggers and conditions with every kind of bracket raise no syntax error
  tags: [syntax-errors]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#syntax-checking
  tests:
    - source: |
        ! var name = pip
        ! array pets = cat dog
        + <bot name> [please] (feed|pat) # @pets _ *{weight=2}
        * <star2> >= 2 => All of them.
        - Just one.
      error: false
    - input: "pip feed 2 dog right now"
      reply: "All of them."
