export_survives_restart:
  description: A user's variables carry over to a new bot
  tags: [api-export]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-getuservars-string-user---object
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservars-string-user-object-data
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - export: saved
    - restart: true
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "bag"
      reply: "Holding undefined."
    - import: saved
    - input: "bag"
      reply: "Holding rope."

import_before_first_message:
  description: A user can be imported into a bot that has not met them
  tags: [api-export]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservars-string-user-object-data
    - https://github.com/aichaos/rivescript-python/commit/aba2721
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - export: saved
    - restart: true
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - import: saved
    - input: "bag"
      reply: "Holding rope."

import_before_source:
  description: A user can be imported before any source is loaded
  tags: [api-export]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservars-string-user-object-data
  tests:
    - set: {item: rope}
    - export: saved
    - restart: true
    - import: saved
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "bag"
      reply: "Holding rope."

export_holds_topic:
  description: The topic is exported with the user
  tags: [api-export, topics]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-getuservars-string-user---object
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservars-string-user-object-data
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
          - Up.{topic=random}
        < topic
    - input: "descend"
      reply: "Down."
    - export: saved
    - restart: true
    - source: |
        + descend
        - Down.{topic=cellar}
        + look
        - A field.
        > topic cellar
          + look
          - Barrels.
          + climb
          - Up.{topic=random}
        < topic
    - import: saved
    - input: "look"
      reply: "Barrels."
    - input: "climb"
      reply: "Up."
    - input: "look"
      reply: "A field."
    - input: "climb"
      reply: "ERR: No Reply Matched"
      username: stranger

import_as_another_user:
  description: An export can be given to another user, and the two then go their own ways
  tags: [api-export, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservars-string-user-object-data
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
      username: ada
    - export: saved
      username: ada
    - import: saved
      username: bo
    - input: "bag"
      reply: "Holding rope."
      username: bo
    - input: "take lamp"
      reply: "Taken."
      username: bo
    - input: "bag"
      reply: "Holding rope."
      username: ada

export_holds_one_user:
  description: An export holds nothing of other users
  tags: [api-export, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-getuservars-string-user---object
  tests:
    - set: {item: rope}
      username: ada
    - set: {item: lamp, pet: newt}
      username: bo
    - export: saved
      username: ada
    - import: saved
      username: cy
    - assert: {item: rope, pet: undefined}
      username: cy

import_replaces_values:
  description: An import replaces the values that it holds
  tags: [api-export]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservars-string-user-object-data
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - export: saved
    - input: "take lamp"
      reply: "Taken."
    - import: saved
    - input: "bag"
      reply: "Holding rope."

import_keeps_other_variables:
  description: An import leaves the variables that it does not hold
  tags: [api-export]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservars-string-user-object-data
  tests:
    - set: {item: rope}
    - export: saved
    - set: {item: lamp, pet: newt}
    - import: saved
    - assert: {item: rope, pet: newt}

imported_number_can_be_added_to:
  description: A number that arithmetic made is still one after an export and an import
  tags: [api-export, arithmetic]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-getuservars-string-user---object
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservars-string-user-object-data
    - https://github.com/aichaos/rivescript-python/commit/4d865fd
  tests:
    - source: |
        + earn
        - <add coins=5><get coins>
    - set: {coins: 1}
    - input: "earn"
      reply: "6"
    - export: saved
    - import: saved
      username: bo
    - input: "earn"
      reply: "11"
      username: bo

export_keeps_any_text:
  description: Exported values keep their quotes, spaces and script
  tags: [api-export, unicode]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-getuservars-string-user---object
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservars-string-user-object-data
  utf8: true
  tests:
    - set: {motto: ' "Żółw" = 亀 ', zero: 0}
    - export: saved
    - restart: true
    - import: saved
    - assert: {motto: ' "Żółw" = 亀 ', zero: 0}

export_holds_last_reply:
  description: A `%` line follows on from the reply before the export
  tags: [api-export, previous]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-getuservars-string-user---object
  unscored: The manuals do not say whether a user's history is among their variables
  tests:
    - source: |
        + offer
        - Tea?
        + yes
        % tea
        - Pouring.
        + *
        - What?
    - input: "offer"
      reply: "Tea?"
    - export: saved
    - restart: true
    - source: |
        + offer
        - Tea?
        + yes
        % tea
        - Pouring.
        + *
        - What?
    - import: saved
    - input: "yes"
      reply: "Pouring."

host_sets_topic:
  description: The host moves a user by setting the variable `topic`
  tags: [api-export, topics]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-setuservar-string-user-string-name-string-value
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
          - Up.{topic=random}
        < topic
    - set: {topic: cellar}
    - input: "look"
      reply: "Barrels."
    - input: "climb"
      reply: "Up."
    - assert: {topic: random}

thaw_restores_variables:
  description: A thaw brings back the frozen values
  tags: [api-freeze]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - freeze: true
    - input: "take lamp"
      reply: "Taken."
    - thaw: thaw
    - input: "bag"
      reply: "Holding rope."

freeze_does_not_lock:
  description: Variables go on changing between a freeze and its thaw
  tags: [api-freeze]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - freeze: true
    - input: "take lamp"
      reply: "Taken."
    - input: "bag"
      reply: "Holding lamp."
    - thaw: thaw
    - input: "bag"
      reply: "Holding rope."

thaw_drops_newer_variables:
  description: A variable first set after the freeze is gone after the thaw
  tags: [api-freeze]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "bag"
      reply: "Holding undefined."
    - freeze: true
    - input: "take lamp"
      reply: "Taken."
    - thaw: thaw
    - input: "bag"
      reply: "Holding undefined."

thaw_restores_topic:
  description: A thaw puts the user back in the frozen topic
  tags: [api-freeze, topics]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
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
          - Up.{topic=random}
        < topic
    - input: "descend"
      reply: "Down."
    - freeze: true
    - input: "climb"
      reply: "Up."
    - thaw: thaw
    - input: "look"
      reply: "Barrels."

thaw_restores_last_reply:
  description: A `%` line follows on from the reply before the freeze
  tags: [api-freeze, previous]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
  unscored: Only the Perl manual says that the history is frozen with the variables
  tests:
    - source: |
        + offer
        - Tea?
        + yes
        % tea
        - Pouring.
        + *
        - What?
    - input: "offer"
      reply: "Tea?"
    - freeze: true
    - input: "hello"
      reply: "What?"
    - thaw: thaw
    - input: "yes"
      reply: "Pouring."

thaw_restores_history:
  description: Messages after the freeze leave no trace in the history
  tags: [api-freeze, history]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
  unscored: Only the Perl manual says that the history is frozen with the variables
  tests:
    - source: |
        + recall
        - <input>
        + *
        - Noted.
    - input: "red fox"
      reply: "Noted."
    - freeze: true
    - input: "grey owl"
      reply: "Noted."
    - thaw: thaw
    - input: "recall"
      reply: "red fox"

thaw_uses_up_the_copy:
  description: A plain thaw deletes the frozen copy, so a second one restores nothing
  tags: [api-freeze]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - freeze: true
    - input: "take map"
      reply: "Taken."
    - thaw: thaw
    - input: "bag"
      reply: "Holding rope."
    - input: "take lamp"
      reply: "Taken."
    - thaw: thaw
    - input: "bag"
      reply: "Holding lamp."

keep_allows_another_thaw:
  description: A kept copy can be restored again, untouched by what came between
  tags: [api-freeze]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - freeze: true
    - input: "take lamp"
      reply: "Taken."
    - thaw: keep
    - input: "bag"
      reply: "Holding rope."
    - input: "take map"
      reply: "Taken."
    - thaw: keep
    - input: "bag"
      reply: "Holding rope."

discard_restores_nothing:
  description: Discarding the copy leaves the variables as they are
  tags: [api-freeze]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - freeze: true
    - input: "take lamp"
      reply: "Taken."
    - thaw: keep
    - input: "bag"
      reply: "Holding rope."
    - input: "take map"
      reply: "Taken."
    - thaw: discard
    - input: "bag"
      reply: "Holding map."

discard_deletes_the_copy:
  description: After a discard there is nothing left to thaw
  tags: [api-freeze]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - freeze: true
    - thaw: discard
    - input: "take lamp"
      reply: "Taken."
    - thaw: thaw
    - input: "bag"
      reply: "Holding lamp."

second_freeze_replaces_first:
  description: A thaw restores the latest freeze
  tags: [api-freeze]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - freeze: true
    - input: "take lamp"
      reply: "Taken."
    - freeze: true
    - input: "take map"
      reply: "Taken."
    - thaw: thaw
    - input: "bag"
      reply: "Holding lamp."

freeze_is_per_user:
  description: Each user has a frozen copy of their own
  tags: [api-freeze, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-thawuservars-string-user-string-action
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
      username: ada
    - input: "take lamp"
      reply: "Taken."
      username: bo
    - freeze: true
      username: ada
    - freeze: true
      username: bo
    - input: "take map"
      reply: "Taken."
      username: ada
    - input: "take key"
      reply: "Taken."
      username: bo
    - thaw: thaw
      username: ada
    - input: "bag"
      reply: "Holding rope."
      username: ada
    - input: "bag"
      reply: "Holding key."
      username: bo
    - thaw: thaw
      username: bo
    - input: "bag"
      reply: "Holding lamp."
      username: bo

freeze_before_first_message:
  description: A user whom only the host has set up can be frozen
  tags: [api-freeze]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
  tests:
    - set: {item: rope}
    - freeze: true
    - set: {item: lamp}
    - thaw: thaw
    - assert: {item: rope}

thaw_leaves_bot_variables:
  description: A thaw restores the user, and not the bot
  tags: [api-freeze, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
  tests:
    - source: |
        + paint *
        - <set mine=<star>><bot ours=<star>>Done.
        + look
        - <get mine>/<bot ours>
    - input: "paint red"
      reply: "Done."
    - freeze: true
    - input: "paint teal"
      reply: "Done."
    - thaw: thaw
    - input: "look"
      reply: "red/teal"

thaw_after_clear:
  description: A frozen copy outlasts the clearing of its user
  tags: [api-freeze, api-clear]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-freezeuservars-string-user
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
  unscored: The manuals do not say whether clearing a user deletes their frozen copy
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - freeze: true
    - clear: user
    - thaw: thaw
    - input: "bag"
      reply: "Holding rope."

clear_forgets_variables:
  description: Clearing a user forgets all their variables
  tags: [api-clear]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
    - https://github.com/aichaos/rivescript-js/issues/243
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - set: {pet: newt}
    - clear: user
    - assert: {item: undefined, pet: undefined}
    - input: "bag"
      reply: "Holding undefined."

clear_leaves_other_users:
  description: Clearing one user leaves the rest
  tags: [api-clear, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
      username: ada
    - input: "take lamp"
      reply: "Taken."
      username: bo
    - clear: user
      username: ada
    - input: "bag"
      reply: "Holding undefined."
      username: ada
    - input: "bag"
      reply: "Holding lamp."
      username: bo

clear_resets_topic:
  description: A cleared user starts again in the default topic
  tags: [api-clear, topics]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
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
          - Up.{topic=random}
        < topic
    - input: "descend"
      reply: "Down."
    - input: "look"
      reply: "Barrels."
    - clear: user
    - input: "look"
      reply: "A field."

clear_forgets_last_reply:
  description: A `%` line does not follow on from a reply before the clearing
  tags: [api-clear, previous]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
  unscored: The manuals do not say whether a user's history is among their variables
  tests:
    - source: |
        + offer
        - Tea?
        + yes
        % tea
        - Pouring.
        + *
        - What?
    - input: "offer"
      reply: "Tea?"
    - input: "yes"
      reply: "Pouring."
    - input: "offer"
      reply: "Tea?"
    - clear: user
    - input: "yes"
      reply: "What?"

cleared_user_can_go_on:
  description: A cleared user gets new variables like any other
  tags: [api-clear]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
    - clear: user
    - input: "bag"
      reply: "Holding undefined."
    - input: "take lamp"
      reply: "Taken."
    - input: "bag"
      reply: "Holding lamp."

clear_all_forgets_everyone:
  description: Clearing with no user forgets every user
  tags: [api-clear, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
      username: ada
    - input: "take lamp"
      reply: "Taken."
      username: bo
    - clear: all
    - input: "bag"
      reply: "Holding undefined."
      username: ada
    - input: "bag"
      reply: "Holding undefined."
      username: bo

clear_all_leaves_the_bot:
  description: Clearing every user leaves bot variables and globals
  tags: [api-clear, bot-variables, globals]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
  tests:
    - source: |
        + paint *
        - <set a=<star>><bot b=<star>><env c=<star>>Done.
        + look
        - <get a>/<bot b>/<env c>
    - input: "paint red"
      reply: "Done."
    - clear: all
    - input: "look"
      reply: "undefined/red/red"

clear_unknown_user:
  description: Clearing a user whom the bot has not met harms nobody
  tags: [api-clear, users]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
  unscored: The manuals do not say what clearing an unknown user does
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
      username: ada
    - clear: user
      username: bo
    - input: "bag"
      reply: "Holding rope."
      username: ada
