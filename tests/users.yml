id_is_the_username:
  description: "`<id>` inserts the user's ID as it was given, each time"
  tags: [id]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#id
  username: "Ada_99"
  tests:
    - source: |
        + who am i
        - <id>, just <id>.
    - input: "who am i"
      reply: "Ada_99, just Ada_99."

id_names_a_variable:
  description: "`<id>` is filled in before the variable tag that holds it"
  tags: [id, bot-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  username: "ada"
  tests:
    - source: |
        ! var ada = captain
        + rank
        - You are <bot <id>>.
    - input: "rank"
      reply: "You are captain."

id_follows_the_speaker:
  description: "`<id>` is the ID of whoever sent this message, also after a redirect"
  tags: [id, users, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#id
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        ! var owner = ada
        + boss
        @ check
        + check
        * <id> eq <bot owner> => Yes.
        - No, <id>.
    - input: "boss"
      reply: "Yes."
      username: "ada"
    - input: "boss"
      reply: "No, bo."
      username: "bo"

variables_are_per_user:
  description: Each user has variables of their own
  tags: [users, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  tests:
    - source: |
        + take *
        - <set item=<star>>Taken.
        + bag
        - Holding <get item>.
    - input: "take rope"
      reply: "Taken."
      username: "ada"
    - input: "bag"
      reply: "Holding undefined."
      username: "bo"
    - input: "take lamp"
      reply: "Taken."
      username: "bo"
    - input: "bag"
      reply: "Holding rope."
      username: "ada"

arithmetic_is_per_user:
  description: Arithmetic changes the speaker's variable only
  tags: [users, arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
  tests:
    - source: |
        + earn
        - <add coins=5>Paid.
    - set: {coins: "1"}
      username: "ada"
    - set: {coins: "10"}
      username: "bo"
    - input: "earn"
      reply: "Paid."
      username: "bo"
    - assert: {coins: "1"}
      username: "ada"
    - assert: {coins: "15"}
      username: "bo"

topic_is_per_user:
  description: One user's change of topic does not move another
  tags: [users, topics]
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
        < topic
    - input: "descend"
      reply: "Down."
      username: "ada"
    - input: "look"
      reply: "A field."
      username: "bo"
    - input: "look"
      reply: "Barrels."
      username: "ada"

previous_is_per_user:
  description: "`%` matches the last reply to this user, whoever spoke in between"
  tags: [users, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + offer
        - Tea?
        + yes
        % tea
        - Pouring.
        + yes
        - Yes what?
    - input: "offer"
      reply: "Tea?"
      username: "ada"
    - input: "yes"
      reply: "Yes what?"
      username: "bo"
    - input: "yes"
      reply: "Pouring."
      username: "ada"

history_is_per_user:
  description: Each user has a history of their own
  tags: [users, history]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        + recall
        - <input1> <reply1>
        + *
        - <uppercase>
    - input: "tea"
      reply: "TEA"
      username: "ada"
    - input: "milk"
      reply: "MILK"
      username: "bo"
    - input: "recall"
      reply: "tea TEA"
      username: "ada"

trigger_variable_is_per_user:
  description: "`<get>` in a trigger is filled in for each user afresh"
  tags: [users, trigger-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-trigger
  tests:
    - source: |
        + pat <get pet>
        - Purr.
    - set: {pet: "tom"}
      username: "ada"
    - set: {pet: "kit"}
      username: "bo"
    - input: "pat tom"
      reply: "Purr."
      username: "ada"
    - input: "pat tom"
      reply: "ERR: No Reply Matched"
      username: "bo"
    - input: "pat kit"
      reply: "Purr."
      username: "bo"

bot_variables_are_shared:
  description: A bot variable or global that one user's reply assigns is seen by all
  tags: [users, bot-variables, globals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#bot
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#env
  tests:
    - source: |
        + claim
        - <bot holder=<id>><env claimed=yes>Claimed.
        + status
        - <bot holder> <env claimed>
    - input: "claim"
      reply: "Claimed."
      username: "ada"
    - input: "status"
      reply: "ada yes"
      username: "bo"

begin_runs_for_each_user:
  description: The begin block reads and sets the variables of the user who is speaking
  tags: [users, begin]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        > begin
          + request
          * <get met> == undefined => <set met=yes>Welcome. {ok}
          - {ok}
        < begin
        + look
        - A field.
    - input: "look"
      reply: "Welcome. A field."
      username: "ada"
    - input: "look"
      reply: "Welcome. A field."
      username: "bo"
    - input: "look"
      reply: "A field."
      username: "ada"

username_is_a_host_builtin:
  description: A user called `constructor` is a user like any other
  tags: [users, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  username: "constructor"
  tests:
    - source: |
        + take *
        - <set item=<star>>Holding <get item>.
    - input: "take rope"
      reply: "Holding rope."
