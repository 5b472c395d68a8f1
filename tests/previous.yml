previous_needs_last_reply:
  description: A trigger with `%` does not match before the bot has said that line
  tags: [previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + offer
        - Tea?
        + yes
        % tea
        - Pouring.
    - input: "yes"
      reply: "ERR: No Reply Matched"
    - input: "offer"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring."

previous_expires:
  description: "`%` looks at the very last reply and no further back"
  tags: [previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + offer
        - Tea?
        + time
        - Noon.
        + yes
        % tea
        - Pouring.
        + yes
        - Yes what?
    - input: "offer"
      reply: "Tea?"
    - input: "time"
      reply: "Noon."
    - input: "yes"
      reply: "Yes what?"
    - input: "yes"
      reply: "Yes what?"
      username: stranger

previous_matches_whole_reply:
  description: "`%` must match all of the last reply, not its start or end"
  tags: [previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + say *
        - <star>
        + yes
        % tea
        - Pouring.
        + yes
        - Yes what?
    - input: "say tea time"
      reply: "tea time"
    - input: "yes"
      reply: "Yes what?"
    - input: "say more tea"
      reply: "more tea"
    - input: "yes"
      reply: "Yes what?"

previous_beats_weight:
  description: A matching `%` trigger is tried before any ordinary one, whatever its weight
  tags: [previous, trigger-weights, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + offer
        - Tea?
        + yes{weight=100}
        - Weighted.
        + *
        % tea
        - Previous.
    - input: "offer"
      reply: "Tea?"
    - input: "yes"
      reply: "Previous."
    - source: |
        + yes *{weight=100}
        - Weighted.
        + yes please
        - Atomic.
    - input: "yes please"
      reply: "Weighted."
      username: stranger

same_trigger_under_two_previous:
  description: One trigger can have a different reply for each `%`
  tags: [previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + offer *
        - <formal>?
        + yes
        % tea
        - Pouring.
        + yes
        % cake
        - Slicing.
    - input: "offer cake"
      reply: "Cake?"
    - input: "yes"
      reply: "Slicing."
    - input: "offer tea"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring."

triggers_under_one_previous_are_sorted:
  description: Triggers that share a `%` are tried most specific first
  tags: [previous, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-previous
    - https://github.com/aichaos/rivescript-python/issues/59
    - https://github.com/aichaos/rivescript-js/commit/f5ca418
    - https://github.com/aichaos/rivescript-python/commit/25317d2
  tests:
    - source: |
        + ask
        - How many?
        + *
        % how many
        - Star. How many?
        + #
        % how many
        - Number.
        + 2
        % how many
        - Pair.
    - input: "ask"
      reply: "How many?"
    - input: "2"
      reply: "Pair."
    - input: "ask"
      reply: "How many?"
    - input: "3"
      reply: "Number."
    - input: "2"
      reply: "ERR: No Reply Matched"
      username: stranger

previous_lines_are_sorted:
  description: Of two `%` lines that match, the more specific wins, whichever was written first
  tags: [previous, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-previous
  tests:
    - source: |
        + offer *
        - More <star>?
        + yes
        % more *
        - General.
        + yes
        % more tea
        - Tea.
        + sure
        % more cake
        - Cake.
        + sure
        % more *
        - General.
    - input: "offer tea"
      reply: "More tea?"
    - input: "yes"
      reply: "Tea."
    - input: "offer cake"
      reply: "More cake?"
    - input: "sure"
      reply: "Cake."

weight_under_previous:
  description: A weight orders triggers that share a `%`
  tags: [previous, trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-previous
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
  tests:
    - source: |
        + offer
        - Tea?
        + yes please
        % tea
        - Atomic.
        + yes *{weight=5}
        % tea
        - Weighted.
    - input: "offer"
      reply: "Tea?"
    - input: "yes please"
      reply: "Weighted."
    - input: "yes please"
      reply: "ERR: No Reply Matched"
      username: stranger

previous_with_optional:
  description: A `%` line may have optionals
  tags: [previous, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + offer *
        - <sentence>?
        + yes
        % [more] tea
        - Pouring.
    - input: "offer tea"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring."
    - input: "offer more tea"
      reply: "More tea?"
    - input: "yes"
      reply: "Pouring."
    - input: "yes"
      reply: "ERR: No Reply Matched"
      username: stranger

previous_with_variable:
  description: A `%` line may have a `<bot>` tag
  tags: [previous, trigger-tags, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        ! var dish = soup
        + offer
        - Some soup?
        + yes
        % some <bot dish>
        - Ladling.
    - input: "offer"
      reply: "Some soup?"
    - input: "yes"
      reply: "Ladling."
    - input: "yes"
      reply: "ERR: No Reply Matched"
      username: stranger

previous_sees_finished_reply:
  description: "`%` matches the reply as it was sent, after its tags and redirects"
  tags: [previous, inline-redirects, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + offer
        - {@opening} <get drink>?
        + opening
        - Some
        + yes
        % some tea
        - Pouring.
    - set: {drink: "tea"}
    - input: "offer"
      reply: "Some tea?"
    - input: "yes"
      reply: "Pouring."
    - input: "yes"
      reply: "ERR: No Reply Matched"
      username: stranger

previous_across_line_break:
  description: A line break in the last reply parts words as a space does
  tags: [previous, escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  unscored: The draft does not say how a reply's line breaks are formatted for `%`
  tests:
    - source: |
        + offer
        - Hello.\nSome tea?
        + yes
        % hello some tea
        - Pouring.
    - input: "offer"
      reply: "Hello.\nSome tea?"
    - input: "yes"
      reply: "Pouring."

previous_with_conditions:
  description: A trigger with `%` tries its conditions, with its own stars
  tags: [previous, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + riddle
        - Six times seven?
        + #
        % six times seven
        * <star> == 42 => Right.
        - Not <star>.
    - input: "riddle"
      reply: "Six times seven?"
    - input: "42"
      reply: "Right."
    - input: "riddle"
      reply: "Six times seven?"
    - input: "41"
      reply: "Not 41."
    - input: "42"
      reply: "ERR: No Reply Matched"
      username: stranger

previous_with_redirect:
  description: A trigger with `%` may redirect
  tags: [previous, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + offer
        - Tea?
        + yes
        % tea
        @ pour tea
        + pour *
        - Pouring <star>.
    - input: "offer"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring tea."
    - input: "yes"
      reply: "ERR: No Reply Matched"
      username: stranger

redirect_reaches_previous:
  description: A redirect starts the search again, so it can reach a trigger with `%`
  tags: [previous, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
    - https://github.com/aichaos/rivescript-python/issues/135
  tests:
    - source: |
        + offer
        - Tea?
        + yep
        @ yes
        + yes
        % tea
        - Pouring.
        + yes
        - Yes what?
    - input: "offer"
      reply: "Tea?"
    - input: "yep"
      reply: "Pouring."
    - input: "yep"
      reply: "Yes what?"
      username: stranger

previous_stays_in_its_topic:
  description: A `%` trigger of another topic does not match
  tags: [previous, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + offer
        - Tea?
        + yes
        - Yes what?
        > topic parlour
          + wait
          - Time passes.
          + yes
          % tea
          - Pouring.
        < topic
    - input: "offer"
      reply: "Tea?"
    - input: "yes"
      reply: "Yes what?"
    - input: "offer"
      reply: "Tea?"
    - set: {topic: parlour}
    - input: "yes"
      reply: "Pouring."
    - input: "yes"
      reply: "ERR: No Reply Matched"

previous_across_topic_change:
  description: A reply given in one topic counts for `%` in the topic that it enters, and not once another follows
  tags: [previous, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - Tea?{topic=parlour}
        > topic parlour
          + yes
          % tea
          - Pouring.
          + wait
          - Time passes.
        < topic
    - input: "enter"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring."
    - input: "wait"
      reply: "Time passes."
    - input: "yes"
      reply: "ERR: No Reply Matched"
    - input: "wait"
      reply: "ERR: No Reply Matched"
      username: stranger

topic_of_previous_only:
  description: A topic whose every trigger has a `%` is still a topic
  tags: [previous, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - Tea?{topic=parlour}
        + yes
        - Yes what?
        > topic parlour
          + yes
          % tea
          - Pouring.
        < topic
    - input: "enter"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring."
    - input: "yes"
      reply: "ERR: No Reply Matched"

botstar_and_star_are_apart:
  description: "`<botstar>` comes from the last reply and `<star>` from the message"
  tags: [botstar, previous, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#botstar-botstar1-botstarn
  tests:
    - source: |
        + ask
        - Name your horse.
        + call it *
        % name your *
        - A <botstar> called <star>.
    - input: "ask"
      reply: "Name your horse."
    - input: "call it dobbin"
      reply: "A horse called dobbin."

numbered_botstars:
  description: Wildcards and alternations in a `%` line are numbered from the left
  tags: [botstar, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#botstar-botstar1-botstarn
    - https://github.com/aichaos/rivescript-js/commit/499a7fe
  tests:
    - source: |
        + ask
        - Sell 3 red hats?
        + yes
        % (buy|sell) # *
        - <botstar3>/<botstar2>/<botstar1>/<botstar>
    - input: "ask"
      reply: "Sell 3 red hats?"
    - input: "yes"
      reply: "red hats/3/sell/sell"

botstar_in_condition:
  description: "`<botstar>` may be a value in a condition"
  tags: [botstar, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#botstar-botstar1-botstarn
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + ask
        - Repeat 731.
        + #
        % repeat #
        * <star> == <botstar> => Right.
        - It was <botstar>.
    - input: "ask"
      reply: "Repeat 731."
    - input: "731"
      reply: "Right."
    - input: "ask"
      reply: "Repeat 731."
    - input: "713"
      reply: "It was 731."

botstar_in_redirect:
  description: "`<botstar>` may be part of a redirect"
  tags: [botstar, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#botstar-botstar1-botstarn
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  tests:
    - source: |
        + offer
        - Some milk?
        + yes
        % some *
        @ pour <botstar>
        + pour milk
        - Pouring.
    - input: "offer"
      reply: "Some milk?"
    - input: "yes"
      reply: "Pouring."

botstar_from_winning_previous:
  description: "`<botstar>` comes from the `%` of the trigger that matched, not one tried before it"
  tags: [botstar, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#botstar-botstar1-botstarn
  tests:
    - source: |
        + offer
        - Tea or milk?
        + the first one
        % * or milk
        - First: <botstar>.
        + second
        % tea or *
        - Second: <botstar>.
    - input: "offer"
      reply: "Tea or milk?"
    - input: "second"
      reply: "Second: milk."

botstar_twice:
  description: "`<botstar>` works again later in the same reply"
  tags: [botstar, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#botstar-botstar1-botstarn
    - https://github.com/aichaos/rivescript-js/commit/499a7fe
  tests:
    - source: |
        + offer
        - Some milk?
        + yes
        % some *
        - <botstar>, lovely <botstar>.
    - input: "offer"
      reply: "Some milk?"
    - input: "yes"
      reply: "milk, lovely milk."

previous_with_capitalised_variables:
  description: Names with capitals match through `<bot>` and `<get>` in a `%` line
  tags: [previous, trigger-tags, bot-variables, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-python/commit/5c51574
  tests:
    - source: |
        ! var name = Pip
        + introduce
        - <get name>, meet <bot name>.
        + hello
        % <get name> meet <bot name>
        - Charmed.
    - set: {name: "Ada"}
    - input: "introduce"
      reply: "Ada, meet Pip."
    - input: "hello"
      reply: "Charmed."
    - input: "hello"
      reply: "ERR: No Reply Matched"
      username: stranger

optional_stars_under_previous:
  description: Under one `%` line, a keyword between optional stars comes before a lone star
  tags: [previous, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-previous
    - https://github.com/aichaos/rivescript-python/issues/59
    - https://github.com/aichaos/rivescript-js/commit/f5ca418
    - https://github.com/aichaos/rivescript-python/commit/608f110
    - https://github.com/aichaos/rivescript-python/commit/25317d2
  tests:
    - source: |
        + ask
        - Are you ready?
        + *
        % are you ready
        - Pardon?
        + [*] (yes|no) [*]
        % are you ready
        - You said <star>.
    - input: "ask"
      reply: "Are you ready?"
    - input: "well yes indeed"
      reply: "You said yes."
    - input: "ask"
      reply: "Are you ready?"
    - input: "perhaps"
      reply: "Pardon?"
    - input: "well yes indeed"
      reply: "ERR: No Reply Matched"
      username: stranger

previous_is_substituted:
  description: The bot's reply goes through the substitutions before a `%` line sees it
  tags: [previous, substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-js/issues/87
  tests:
    - source: |
        ! sub who's = who is
        + knock knock
        - Who's there?
        + *
        % who is there
        - <star> who?
    - input: "knock knock"
      reply: "Who's there?"
    - input: "lettuce"
      reply: "lettuce who?"
    - input: "lettuce"
      reply: "ERR: No Reply Matched"
      username: stranger
