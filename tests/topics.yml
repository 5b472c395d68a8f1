topic_hides_default_triggers:
  description: In a topic, not even the `*` of `random` is available
  tags: [topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + descend
        - Down.{topic=cellar}
        + *
        - A field.
        > topic cellar
          + look
          - Barrels.
        < topic
    - input: "descend"
      reply: "Down."
    - input: "sing"
      reply: "ERR: No Reply Matched"

topic_lasts_until_changed:
  description: The user stays in a topic over many messages, until `{topic=random}`
  tags: [topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + descend
        - Down.{topic=cellar}
        + look
        - A field.
        > topic cellar
          + look
          - Barrels.
          + climb
          - {topic=random}Up.
        < topic
    - input: "descend"
      reply: "Down."
    - input: "look"
      reply: "Barrels."
    - input: "sing"
      reply: "ERR: No Reply Matched"
    - input: "look"
      reply: "Barrels."
    - input: "climb"
      reply: "Up."
    - input: "look"
      reply: "A field."

explicit_random_topic:
  description: "`> topic random` adds to the default topic"
  tags: [topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + outside
        - Unlabelled.
        > topic random
          + inside
          - Labelled.
        < topic
    - input: "inside"
      reply: "Labelled."
    - input: "outside"
      reply: "Unlabelled."

bare_label_close:
  description: A bare `<` closes a topic
  tags: [topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  unscored: The draft has a bare `<` in one example, where the next label hides whether it closes anything
  tests:
    - source: |
        > topic cellar
          + look
          - Barrels.
        <
        + look
        - A field.
    - input: "look"
      reply: "A field."

topic_in_two_documents:
  description: A second label with the same name adds to the topic
  tags: [topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + descend
        - Down.{topic=cellar}
        > topic cellar
          + look
          - Barrels.
        < topic
    - source: |
        > topic cellar
          + listen
          - Drips.
        < topic
    - input: "descend"
      reply: "Down."
    - input: "look"
      reply: "Barrels."
    - input: "listen"
      reply: "Drips."
    - input: "look"
      reply: "ERR: No Reply Matched"
      username: stranger

topic_from_star:
  description: "`{topic}` is set after the tags inside it are filled in"
  tags: [topics, star, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + enter *
        - Entering.{topic=<star>}
        > topic attic
          + look
          - Dust.
        < topic
    - input: "enter attic"
      reply: "Entering."
    - input: "look"
      reply: "Dust."
    - input: "look"
      reply: "ERR: No Reply Matched"
      username: stranger

topic_from_variable:
  description: "`<get>` runs before `{topic}`, so a variable can name the topic"
  tags: [topics, user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + resume
        - Resuming.{topic=<get saved>}
        > topic attic
          + look
          - Dust.
        < topic
    - set: {saved: "attic"}
    - input: "resume"
      reply: "Resuming."
    - input: "look"
      reply: "Dust."
    - input: "look"
      reply: "ERR: No Reply Matched"
      username: stranger

topic_set_by_true_condition_only:
  description: "`{topic}` in a condition's reply takes effect only when the condition is true"
  tags: [topics, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + try *
        * <star> == sesame => Open.{topic=cave}
        - Shut.
        > topic cave
          + *
          - Gold.
        < topic
    - input: "try barley"
      reply: "Shut."
    - input: "try sesame"
      reply: "Open."
    - input: "try barley"
      reply: "Gold."

topic_set_by_redirect_target:
  description: A topic that an inline redirect sets replaces the outer reply's, which was set first
  tags: [topics, inline-redirects, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + descend
        - {@slip}{topic=stairs}
        > topic stairs
          + slip
          - You fall.{topic=cellar}
        < topic
        > topic cellar
          + look
          - Barrels.
        < topic
    - input: "descend"
      reply: "You fall."
    - input: "look"
      reply: "Barrels."
    - input: "look"
      reply: "ERR: No Reply Matched"
      username: stranger

unknown_topic_returns_to_random:
  description: A user sent to a topic that does not exist is answered from `random`
  tags: [topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  unscored: The draft does not say what happens in a topic that was never defined
  tests:
    - source: |
        + leap
        - Leaping.{topic=void}
        + look
        - A field.
    - input: "leap"
      reply: "Leaping."
    - input: "look"
      reply: "A field."

included_triggers_are_available:
  description: A topic answers with its own triggers and those of every topic that it includes
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes sight sound
          + wait
          - Time passes.
        < topic
        > topic sight
          + look
          - Portraits.
        < topic
        > topic sound
          + listen
          - A clock.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Portraits."
    - input: "listen"
      reply: "A clock."
    - input: "wait"
      reply: "Time passes."

included_atomic_beats_own_star:
  description: Included triggers are sorted with the topic's own, so an included atomic one beats its `*`
  tags: [includes, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes common
          + *
          - Own.
        < topic
        > topic common
          + look
          - Included.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Included."
    - input: "sing"
      reply: "Own."

own_atomic_beats_included_star:
  description: An included `*` goes to the bottom of the shared list
  tags: [includes, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes common
          + look
          - Own.
        < topic
        > topic common
          + *
          - Included.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Own."
    - input: "sing"
      reply: "Included."

included_topics_share_one_order:
  description: Triggers of two included topics are sorted together, whichever is named first
  tags: [includes, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes first second
          + wait
          - Time passes.
        < topic
        > topic first
          + open *
          - First star.
          + shut door
          - First atomic.
        < topic
        > topic second
          + open door
          - Second atomic.
          + shut *
          - Second star.
        < topic
    - input: "enter"
      reply: "In."
    - input: "open door"
      reply: "Second atomic."
    - input: "shut door"
      reply: "First atomic."

include_is_one_way:
  description: An included topic gains nothing from the topic that includes it
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        > topic hall includes random
          + look
          - Portraits.
        < topic
        + wait
        - Time passes.
    - input: "wait"
      reply: "Time passes."
    - input: "look"
      reply: "ERR: No Reply Matched"
    - set: {topic: hall}
    - input: "wait"
      reply: "Time passes."
    - input: "look"
      reply: "Portraits."

include_of_include:
  description: A topic has the triggers that its included topics include
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes house
          + wait
          - Time passes.
        < topic
        > topic house includes world
          + listen
          - A clock.
        < topic
        > topic world
          + look
          - Sky.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Sky."

topic_of_includes_only:
  description: A topic with no triggers of its own still has those that it includes
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + look
        - A field.
        > topic hall includes common
        < topic
        > topic common
          + look
          - Portraits.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Portraits."

included_weight_wins:
  description: A weighted trigger of an included topic comes before the topic's own
  tags: [includes, trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes common
          + open door
          - Own.
        < topic
        > topic common
          + open *{weight=10}
          - Included.
        < topic
    - input: "enter"
      reply: "In."
    - input: "open door"
      reply: "Included."

included_previous:
  description: A `%` trigger of an included topic is available
  tags: [includes, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + enter
        - Tea?{topic=hall}
        > topic hall includes common
          + wait
          - Time passes.
        < topic
        > topic common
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

included_trigger_keeps_user_in_topic:
  description: Matching an included trigger does not move the user, so its redirect finds the including topic's triggers
  tags: [includes, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes common
          + look
          - Portraits.
        < topic
        > topic common
          + l
          @ look
        < topic
    - input: "enter"
      reply: "In."
    - input: "l"
      reply: "Portraits."

default_topic_includes:
  description: "`random` may include another topic, like any topic"
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        > topic random includes common
          + wait
          - Time passes.
        < topic
        > topic common
          + help
          - Try waiting.
        < topic
    - input: "help"
      reply: "Try waiting."

included_topic_in_later_document:
  description: A trigger added to an included topic by a later document reaches the topic that includes it
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes common
          + wait
          - Time passes.
        < topic
        > topic common
          + listen
          - A clock.
        < topic
    - input: "enter"
      reply: "In."
    - source: |
        > topic common
          + look
          - Portraits.
        < topic
    - input: "look"
      reply: "Portraits."

reopened_topic_keeps_its_includes:
  description: A topic still includes another after a later document adds to it
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes common
          + wait
          - Time passes.
        < topic
        > topic common
          + look
          - Portraits.
        < topic
    - source: |
        > topic hall
          + listen
          - A clock.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Portraits."

topics_include_each_other:
  description: Two topics that include each other share their triggers
  tags: [includes, recursion]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  unscored: The draft does not say whether topics may include each other
  tests:
    - source: |
        + enter
        - In.{topic=east}
        > topic east includes west
          + dawn
          - Sunrise.
        < topic
        > topic west includes east
          + dusk
          - Sunset.
        < topic
    - input: "enter"
      reply: "In."
    - input: "dusk"
      reply: "Sunset."

inherited_triggers_are_fallback:
  description: A topic overrides a trigger that it inherits, and keeps the others
  tags: [inherits]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + look
        - A field.
        + help
        - Try looking.
        > topic hall inherits random
          + look
          - Portraits.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Portraits."
    - input: "help"
      reply: "Try looking."

own_star_beats_inherited_atomic:
  description: Even a topic's lone `*` comes before everything that it inherits
  tags: [inherits, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-js/issues/15
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + look around
        - Inherited.
        > topic hall inherits random
          + *
          - Own.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look around"
      reply: "Own."

own_trigger_beats_inherited_weight:
  description: Every trigger of a topic comes before an inherited one, even a weighted one
  tags: [inherits, trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
  unscored: The draft puts weighted triggers first and inherited triggers last, and does not say which rule wins
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + look{weight=100}
        - Inherited.
        > topic hall inherits random
          + look
          - Own.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Own."

weights_order_inherited_triggers:
  description: Weights still order the triggers within an inherited topic
  tags: [inherits, trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + open door
        - Atomic.
        + open *{weight=10}
        - Weighted.
        > topic hall inherits random
          + wait
          - Time passes.
        < topic
    - input: "enter"
      reply: "In."
    - input: "open door"
      reply: "Weighted."

weight_in_inheriting_topic:
  description: Weights order the triggers of a topic that inherits another
  tags: [inherits, trigger-weights]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#priority-triggers
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall inherits random
          + open door
          - Atomic.
          + open *{weight=10}
          - Weighted.
        < topic
    - input: "enter"
      reply: "In."
    - input: "open door"
      reply: "Weighted."

inheriting_topic_is_sorted:
  description: The triggers of a topic that inherits are still tried most specific first
  tags: [inherits, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall inherits random
          + *
          - Star.
          + _
          - Letters.
          + un*
          - Prefix.
          + undo
          - Atomic.
        < topic
    - input: "enter"
      reply: "In."
    - input: "undo"
      reply: "Atomic."
    - input: "untie"
      reply: "Prefix."
    - input: "sing"
      reply: "Letters."

inherited_topics_share_one_order:
  description: Triggers of two inherited topics are sorted together, whichever is named first
  tags: [inherits, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall inherits first second
          + wait
          - Time passes.
        < topic
        > topic first
          + open *
          - First star.
          + shut door
          - First atomic.
        < topic
        > topic second
          + open door
          - Second atomic.
          + shut *
          - Second star.
        < topic
    - input: "enter"
      reply: "In."
    - input: "open door"
      reply: "Second atomic."
    - input: "shut door"
      reply: "First atomic."

inheritance_over_three_levels:
  description: A parent's wildcard comes before a grandparent's atomic trigger, which is otherwise available
  tags: [inherits, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + open door
        - Grandparent.
        + help
        - Try opening.
        > topic house inherits random
          + open *
          - Parent.
        < topic
        > topic hall inherits house
          + wait
          - Time passes.
        < topic
    - input: "enter"
      reply: "In."
    - input: "open door"
      reply: "Parent."
    - input: "help"
      reply: "Try opening."

included_star_beats_inherited_atomic:
  description: Included triggers, like the topic's own, come before inherited ones
  tags: [includes, inherits, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + open door
        - Inherited.
        > topic hall includes common inherits random
          + wait
          - Time passes.
        < topic
        > topic common
          + open *
          - Included.
        < topic
    - input: "enter"
      reply: "In."
    - input: "open door"
      reply: "Included."

included_atomic_beats_own_star_when_inheriting:
  description: A topic's own and included triggers stay one pool when it also inherits
  tags: [includes, inherits, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes common inherits random
          + open *
          - Own.
        < topic
        > topic common
          + open door
          - Included.
        < topic
    - input: "enter"
      reply: "In."
    - input: "open door"
      reply: "Included."

own_trigger_against_same_included:
  description: A topic's own trigger is used before the same trigger of an included topic
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  unscored: The draft pools own and included triggers, and gives no order for two that are the same
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes common
          + look
          - Own.
        < topic
        > topic common
          + look
          - Included.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Own."

inherits_written_before_includes:
  description: "`inherits` may come before `includes`, and each keyword governs the names after it"
  tags: [includes, inherits]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + help
        - Inherited.
        > topic hall inherits random includes common
          + wait
          - Time passes.
        < topic
        > topic common
          + look
          - Included.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Included."
    - input: "help"
      reply: "Inherited."

includes_written_twice:
  description: A label may repeat the `includes` keyword
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + help
        - Try looking.
        > topic hall includes random includes common
          + wait
          - Time passes.
        < topic
        > topic common
          + look
          - Portraits.
        < topic
    - input: "enter"
      reply: "In."
    - input: "help"
      reply: "Try looking."
    - input: "look"
      reply: "Portraits."

inherited_topic_brings_its_includes:
  description: What an inherited topic includes is inherited too, below the topic's own triggers
  tags: [inherits, includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall inherits house
          + open *
          - Own.
        < topic
        > topic house includes common
          + wait
          - Time passes.
        < topic
        > topic common
          + open door
          - Common.
          + help
          - Try opening.
        < topic
    - input: "enter"
      reply: "In."
    - input: "open door"
      reply: "Own."
    - input: "help"
      reply: "Try opening."

inherited_previous:
  description: A `%` trigger of an inherited topic is available
  tags: [inherits, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + enter
        - Tea?{topic=hall}
        + yes
        % tea
        - Pouring.
        > topic hall inherits random
          + wait
          - Time passes.
        < topic
    - input: "enter"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring."
    - input: "yes"
      reply: "ERR: No Reply Matched"
      username: stranger

own_previous_overrides_inherited:
  description: A topic's own `%` trigger comes before the same one inherited
  tags: [inherits, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-previous
  tests:
    - source: |
        + enter
        - Tea?{topic=hall}
        + yes
        % tea
        - Inherited.
        > topic hall inherits random
          + yes
          % tea
          - Own.
        < topic
    - input: "enter"
      reply: "Tea?"
    - input: "yes"
      reply: "Own."
    - input: "yes"
      reply: "ERR: No Reply Matched"
      username: stranger

inherited_previous_needs_last_reply:
  description: An inherited `%` trigger does not match after some other reply
  tags: [inherits, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + yes
        % tea
        - Pouring.
        > topic hall inherits random
          + wait
          - Time passes.
        < topic
    - input: "enter"
      reply: "In."
    - input: "yes"
      reply: "ERR: No Reply Matched"
    - input: "enter"
      reply: "In."

inheritance_over_twelve_levels:
  description: The nearer topic still wins ten and eleven levels down a chain of inheritance
  tags: [inherits, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        > topic random inherits a
          + wait
          - Time passes.
        < topic
        > topic a inherits b
          + a
          - A.
        < topic
        > topic b inherits c
          + b
          - B.
        < topic
        > topic c inherits d
          + c
          - C.
        < topic
        > topic d inherits e
          + d
          - D.
        < topic
        > topic e inherits f
          + e
          - E.
        < topic
        > topic f inherits g
          + f
          - F.
        < topic
        > topic g inherits h
          + g
          - G.
        < topic
        > topic h inherits i
          + h
          - H.
        < topic
        > topic i inherits j
          + shut *
          - Ninth.
        < topic
        > topic j inherits k
          + shut door
          - Tenth.
          + open *
          - Tenth.
        < topic
        > topic k
          + open door
          - Eleventh.
          + look
          - Eleventh.
        < topic
    - input: "shut door"
      reply: "Ninth."
    - input: "open door"
      reply: "Tenth."
    - input: "look"
      reply: "Eleventh."

inherited_sibling_with_its_own_parent:
  description: Two inherited topics are sorted together even when only one of them inherits further
  tags: [inherits, sorting]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        > topic random inherits first second
          + wait
          - Time passes.
        < topic
        > topic first inherits base
          + open *
          - First.
        < topic
        > topic second
          + open door
          - Second.
        < topic
        > topic base
          + help
          - Try opening.
        < topic
    - input: "open door"
      reply: "Second."
    - input: "open gate"
      reply: "First."

topic_included_by_two_routes:
  description: A topic reached through two included topics is no loop, and its reply is given once
  tags: [includes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        > topic random includes left right
          + wait
          - Time passes.
        < topic
        > topic left includes base
          + west
          - Sea.
        < topic
        > topic right includes base
          + east
          - Hills.
        < topic
        > topic base
          + step
          - <add steps=1>Step <get steps>.
        < topic
    - set: {steps: "0"}
    - input: "step"
      reply: "Step 1."

missing_topic_is_included:
  description: Including or inheriting a topic that does not exist leaves the topic's own triggers working
  tags: [includes, inherits]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-js/commit/518a8c8
  unscored: The draft does not say what including a missing topic does
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        > topic hall includes nowhere inherits limbo
          + look
          - Portraits.
        < topic
    - input: "enter"
      reply: "In."
    - input: "look"
      reply: "Portraits."
