pipe_items_are_not_split_at_spaces:
  description: On a line with pipes, a space is part of an item
  tags: [arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#array
  tests:
    - source: |
        ! array drinks = green tea|milk
        + pour (@drinks)
        - Pouring <star>.
    - input: "pour green tea"
      reply: "Pouring green tea."
    - input: "pour tea"
      reply: "ERR: No Reply Matched"

space_line_after_pipe_line:
  description: Each line of an array chooses its own separator
  tags: [arrays, continuation]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#array
  tests:
    - source: |
        ! array drinks = green tea|black tea
        ^ milk water
        ^ hot cocoa|iced coffee
        + pour (@drinks)
        - Pouring <star>.
    - input: "pour water"
      reply: "Pouring water."
    - input: "pour hot cocoa"
      reply: "Pouring hot cocoa."
    - input: "pour milk water"
      reply: "ERR: No Reply Matched"

escaped_space_in_array_item:
  description: "`\\s` puts spaces inside one item of a space-separated array"
  tags: [arrays, escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#array
  tests:
    - source: |
        ! array drinks = milk hot\sgreen\stea iced\scoffee
        + pour (@drinks)
        - Pouring <star>.
    - input: "pour hot green tea"
      reply: "Pouring hot green tea."
    - input: "pour iced coffee"
      reply: "Pouring iced coffee."
    - input: "pour hot"
      reply: "ERR: No Reply Matched"

array_with_runs_of_spaces:
  description: Extra spaces between items make no empty item
  tags: [arrays, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#array
    - https://github.com/aichaos/rivescript-js/commit/7ec39e5
  tests:
    - source: |
        ! array sizes = mini    maxi
        + (@sizes)bus
        - A <star> one.
    - input: "maxibus"
      reply: "A maxi one."
    - input: "bus"
      reply: "ERR: No Reply Matched"

array_with_spaces_round_pipes:
  description: Spaces round a pipe are not part of the items
  tags: [arrays, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#array
  unscored: The draft ignores whitespace round arguments "where applicable" and does not say whether array items count
  tests:
    - source: |
        ! array drinks = green tea | milk
        + pour (@drinks)
        - Pouring <star>.
    - input: "pour milk"
      reply: "Pouring milk."

array_of_one_item:
  description: An array may hold a single item
  tags: [arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#array
  tests:
    - source: |
        ! array keys = brass
        + use (@keys) key
        - The <star> key turns.
    - input: "use brass key"
      reply: "The brass key turns."

bare_array_stays_one_choice:
  description: The items of a bare `@array` are alternatives to each other, not to the rest of the trigger
  tags: [arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
    - https://github.com/aichaos/rivescript-js/commit/5d2435b
    - https://github.com/aichaos/rivescript-python/commit/0b90867
  tests:
    - source: |
        ! array pets = cat dog
        + feed @pets now
        - Fed.
    - input: "feed dog now"
      reply: "Fed."
    - input: "feed cat"
      reply: "ERR: No Reply Matched"
    - input: "dog now"
      reply: "ERR: No Reply Matched"

same_array_twice:
  description: An array used twice in a trigger matches and captures each place by itself
  tags: [arrays, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
  tests:
    - source: |
        ! array pets = cat dog
        + (@pets) chases (@pets)
        - <star2> flees <star1>.
    - input: "dog chases cat"
      reply: "cat flees dog."

array_name_is_prefix_of_another:
  description: "`@pet` and `@pets` are different arrays"
  tags: [arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
  tests:
    - source: |
        ! array pet = cat dog
        ! array pets = mice geese
        + (@pet) and (@pets)
        - <star1> with <star2>.
    - input: "dog and geese"
      reply: "dog with geese."

array_item_is_prefix_of_another:
  description: An item that begins a longer item does not hide it
  tags: [arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
  tests:
    - source: |
        ! array rides = car carriage
        + ride (@rides)
        - In the <star>.
    - input: "ride carriage"
      reply: "In the carriage."

array_in_optional:
  description: An array inside an optional may be left out and is never captured
  tags: [arrays, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  tests:
    - source: |
        ! array sizes = big small
        + buy [@sizes] * now
        - Bought <star>.
    - input: "buy small pears now"
      reply: "Bought pears."
    - input: "buy figs now"
      reply: "Bought figs."

array_beside_word_in_alternation:
  description: An array may be one branch of an alternation
  tags: [arrays, alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-alternations
  tests:
    - source: |
        ! array pets = cat dog
        + feed (@pets|me)
        - Feeding <star>.
    - input: "feed dog"
      reply: "Feeding dog."
    - input: "feed me"
      reply: "Feeding me."

array_defined_after_trigger:
  description: A trigger may use an array that a later line defines
  tags: [arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
  tests:
    - source: |
        + feed (@pets)
        - Feeding <star>.
        ! array pets = cat dog
    - input: "feed dog"
      reply: "Feeding dog."

array_redefined:
  description: A second definition creates the array anew, also for triggers that have already matched
  tags: [arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#array
  tests:
    - source: |
        ! array pets = cat dog
        + feed (@pets)
        - Feeding <star>.
    - input: "feed cat"
      reply: "Feeding cat."
    - source: |
        ! array pets = newt toad
    - input: "feed toad"
      reply: "Feeding toad."
    - input: "feed cat"
      reply: "ERR: No Reply Matched"

array_name_with_underscore:
  description: "`_` in an array's name is not a wildcard"
  tags: [arrays, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
    - https://github.com/aichaos/rivescript-python/commit/9a4a688
  unscored: The draft does not say which characters an array's name may have
  tests:
    - source: |
        ! array farm_pets = cat dog
        + feed (@farm_pets)
        - Feeding <star>.
    - input: "feed dog"
      reply: "Feeding dog."

array_in_previous:
  description: A `%` line may use an array, and captures it for `<botstar>`
  tags: [arrays, previous, botstar]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
  tests:
    - source: |
        ! array drinks = tea milk
        + offer
        - Some milk?
        + yes
        % some (@drinks)
        - Pouring <botstar>.
    - input: "offer"
      reply: "Some milk?"
    - input: "yes"
      reply: "Pouring milk."

bare_array_in_trigger_with_previous:
  description: A trigger with `%` may use an array with no parentheses and no other wildcard
  tags: [arrays, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
    - https://github.com/aichaos/rivescript-go/commit/9d7dcefb1a73e3d2277277c29de56d5b7fc08b66
  tests:
    - source: |
        ! array drinks = tea milk
        + offer
        - What will you have?
        + some @drinks
        % what will you have
        - Pouring.
        + *
        - Fallback.
    - input: "offer"
      reply: "What will you have?"
    - input: "some milk"
      reply: "Pouring."

nested_array:
  description: An array may embed another, which may be defined after it
  tags: [arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#nested-arrays
  unscored: This is a pending change that only two of the five primary implementations are listed as having
  tests:
    - source: |
        ! array animals = @birds fox
        ! array birds = owl wren
        + spot (@animals)
        - A wild <star>.
    - input: "spot wren"
      reply: "A wild wren."
    - input: "spot fox"
      reply: "A wild fox."

reply_array_keeps_phrases_whole:
  description: "`(@array)` in a reply picks a whole item, even one of several words"
  tags: [arrays, random-tag]
  context:
    - https://github.com/aichaos/rsts/blob/master/tests/replies.yml
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#arrays-in-responses
  tests:
    - source: |
        ! array drinks = green tea|hot cocoa
        + order
        - One (@drinks), please.
    - input: "order"
      reply: ["One green tea, please.", "One hot cocoa, please."]

bare_array_takes_no_star_number:
  description: A bare `@array` between two captures does not shift their numbers
  tags: [arrays, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
  tests:
    - source: |
        ! array verbs = sees hears
        + _ @verbs _
        - <star2> and <star1>
    - input: "ada hears bo"
      reply: "bo and ada"

missing_array_matches_nothing:
  description: An undefined array in an alternation does not make the alternation optional
  tags: [arrays, alternations]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-alternations
    - https://github.com/aichaos/rivescript-js/issues/176
    - https://github.com/aichaos/rivescript-js/commit/c0355cf
  unscored: The draft does not say what an undefined array stands for
  tests:
    - source: |
        + [*] (hi|@nobody|hello) [*]
        - Greeting.
        + *
        - Other.
    - input: "well hello there"
      reply: "Greeting."
    - input: "good night"
      reply: "Other."

array_with_trailing_pipe:
  description: A pipe at the end of an array's line adds no empty item
  tags: [arrays, continuation]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#array
  unscored: The draft does not say whether an array may have an empty item
  tests:
    - source: |
        ! array sizes = mini|
        ^ maxi|midi
        + (@sizes)bus
        - A <star> one.
    - input: "maxibus"
      reply: "A maxi one."
    - input: "bus"
      reply: "ERR: No Reply Matched"

array_is_only_special_part:
  description: A trigger whose only special part is a bare array is no plain text
  tags: [arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
    - https://github.com/aichaos/rivescript-js/commit/5d2435b
    - https://github.com/aichaos/rivescript-python/commit/0b90867
  tests:
    - source: |
        ! array pets = cat dog
        + feed @pets
        - Fed.
    - input: "feed dog"
      reply: "Fed."
    - input: "feed pets"
      reply: "ERR: No Reply Matched"
