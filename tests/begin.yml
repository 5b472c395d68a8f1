begin_text_surrounds_reply:
  description: The real reply takes the place of `{ok}`, between the begin reply's text
  tags: [begin]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#ok
  tests:
    - source: |
        > begin
          + request
          - Radio: {ok} Over.
        < begin
        + status
        - All well.
    - input: "status"
      reply: "Radio: All well. Over."

begin_without_ok_fetches_nothing:
  description: Without `{ok}`, the message is not matched and its tags do not run
  tags: [begin, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        > begin
          + request
          - Closed.
        < begin
        + buy
        - <set bought=yes>Sold.
    - set: {bought: "no"}
    - input: "buy"
      reply: "Closed."
    - assert: {bought: "no"}

begin_case_tag_wraps_reply:
  description: A case tag round `{ok}` waits for the real reply
  tags: [begin, letter-case, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
  tests:
    - source: |
        > begin
          + request
          - {uppercase}{ok}{/uppercase}
        < begin
        + status
        - All well.
    - input: "status"
      reply: "ALL WELL."

begin_set_runs_first:
  description: "`<set>` in the begin reply runs before the real reply is fetched, even when written after `{ok}`"
  tags: [begin, user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
  tests:
    - source: |
        > begin
          + request
          - {ok}<set light=on>
        < begin
        + status
        - Light <get light>.
    - input: "status"
      reply: "Light on."

begin_topic_runs_first:
  description: "`{topic}` in the begin reply chooses the topic for this very message"
  tags: [begin, topics, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
  tests:
    - source: |
        > begin
          + request
          - {ok}{topic=cellar}
        < begin
        + look
        - A field.
        > topic cellar
          + look
          - Barrels.
        < topic
    - input: "look"
      reply: "Barrels."

begin_get_waits:
  description: "`<get>` in the begin reply is held until the real reply has run"
  tags: [begin, user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
  tests:
    - source: |
        > begin
          + request
          - [<get room>] {ok}
        < begin
        + descend
        - <set room=cellar>Down.
    - set: {room: "hall"}
    - input: "descend"
      reply: "[cellar] Down."

begin_add_waits:
  description: "`<add>` in the begin reply runs once for each message, after the real reply"
  tags: [begin, arithmetic, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
    - https://github.com/aichaos/rivescript-python/commit/4d865fd
  tests:
    - source: |
        > begin
          + request
          - <add turns=1>{ok}
        < begin
        + turns
        - <get turns> so far.
    - set: {turns: "0"}
    - input: "turns"
      reply: "0 so far."
    - input: "turns"
      reply: "1 so far."

begin_set_copies_variable:
  description: A `<set>` in the begin reply may take its value from a `<get>`
  tags: [begin, user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  unscored: The draft runs `<set>` before the real reply and `<get>` after it, and does not say what one inside the other does
  tests:
    - source: |
        > begin
          + request
          - <set was=<get room>>{ok}
        < begin
        + descend
        - <set room=cellar>Down from the <get was>.
    - set: {room: "hall"}
    - input: "descend"
      reply: "Down from the hall."

reply_topic_outlasts_begin_topic:
  description: The begin reply's `{topic}` runs once, so the real reply can change the topic again
  tags: [begin, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
  tests:
    - source: |
        > begin
          + request
          * <get met> == undefined => <set met=yes>{topic=porch}{ok}
          - {ok}
        < begin
        > topic porch
          + *
          - Come in.{topic=random}
        < topic
        + *
        - Inside.
    - input: "hello"
      reply: "Come in."
    - input: "hello"
      reply: "Inside."

begin_runs_once_for_redirects:
  description: Redirects do not pass through the begin block again
  tags: [begin, redirects, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        > begin
          + request
          - ({ok})
        < begin
        + a
        @ b
        + b
        - b{@c}
        + c
        - c
    - input: "a"
      reply: "(bc)"

request_is_not_a_user_trigger:
  description: The user's word "request" is matched in the user's topic, not in the begin block
  tags: [begin]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#begin
  tests:
    - source: |
        > begin
          + request
          - [{ok}]
        < begin
        + request
        - Granted.
    - input: "request"
      reply: "[Granted.]"

begin_redirects_within_block:
  description: "`request` may redirect to another trigger of the begin block"
  tags: [begin, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
    - https://github.com/aichaos/rivescript-js/issues/14
  unscored: The draft does not say where a redirect from the begin block is matched
  tests:
    - source: |
        > begin
          + request
          @ gate
          + gate
          - Gate: {ok}
        < begin
        + status
        - All well.
    - input: "status"
      reply: "Gate: All well."

begin_in_any_topic:
  description: The begin block also runs while the user is in a topic
  tags: [begin, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#begin
  tests:
    - source: |
        > begin
          + request
          - ({ok})
        < begin
        + look
        - A field.
        + descend
        - Down.{topic=cellar}
        > topic cellar
          + look
          - Barrels.
        < topic
    - input: "descend"
      reply: "(Down.)"
    - input: "look"
      reply: "(Barrels.)"
    - input: "look"
      reply: "(A field.)"
      username: stranger

begin_in_later_document:
  description: A begin block takes effect whichever document defines it
  tags: [begin]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + status
        - All well.
    - input: "status"
      reply: "All well."
    - source: |
        > begin
          + request
          - ({ok})
        < begin
    - input: "status"
      reply: "(All well.)"

previous_sees_begin_text:
  description: "`%` matches what was sent, with the text that the begin block added"
  tags: [begin, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#begin
  tests:
    - source: |
        > begin
          + request
          - Butler: {ok}
        < begin
        + *
        - What?
        + offer
        - Tea?
        + yes
        % butler tea
        - Pouring.
    - input: "offer"
      reply: "Butler: Tea?"
    - input: "yes"
      reply: "Butler: Pouring."
    - input: "yes"
      reply: "Butler: What?"

previous_does_not_catch_request:
  description: A `*` with a `%` answers the user's message, not the begin block's `request`
  tags: [begin, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        > begin
          + request
          - <set begun=yes>{ok}
        < begin
        + ask
        - Who goes there?
        + *
        % who goes there
        - Pass, <star>.
    - input: "ask"
      reply: "Who goes there?"
    - input: "ada"
      reply: "Pass, ada."
    - input: "ada"
      reply: "ERR: No Reply Matched"
      username: stranger
    - assert: {begun: "yes"}

begin_keeps_dollars_in_reply:
  description: The reply that replaces `{ok}` is text, even `$1` and `$$`
  tags: [begin]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        > begin
          + request
          - [{ok}]
        < begin
        + price
        - From $1 to $$.
    - input: "price"
      reply: "[From $1 to $$.]"

ok_outside_begin:
  description: "`{ok}` in an ordinary reply is text"
  tags: [begin, literal-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#ok
  unscored: The draft gives `{ok}` a meaning only in the begin block and does not say what it is elsewhere
  tests:
    - source: |
        + status
        - It is {ok}.
    - input: "status"
      reply: "It is {ok}."

begin_with_several_early_tags:
  description: Every `<set>` and `{topic}` of the begin reply runs before the real reply
  tags: [begin, topics, user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
  tests:
    - source: |
        > begin
          + request
          - <set a=1><set b=2>{topic=cellar}<set c=3>{ok}
        < begin
        + look
        - A field.
        > topic cellar
          + look
          - <get a><get b><get c>
        < topic
    - input: "look"
      reply: "123"

begin_gate_opened_by_owner:
  description: A global that a reply assigns changes what the begin block lets through for others
  tags: [begin, globals, id, users]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#begin
  tests:
    - source: |
        > begin
          + request
          * <id> eq ada => {ok}
          * <env closed> eq yes => Closed.
          - {ok}
        < begin
        + close
        - <env closed=yes>Closing.
        + look
        - A field.
    - input: "look"
      reply: "A field."
      username: "bo"
    - input: "close"
      reply: "Closing."
      username: "ada"
    - input: "look"
      reply: "Closed."
      username: "bo"
    - input: "look"
      reply: "A field."
      username: "ada"

begin_set_with_symbols:
  description: A `<set>` in the begin reply runs once and is removed, even with `(`, `+` or `?` in its value
  tags: [begin, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-begin-request
  tests:
    - source: |
        > begin
          + request
          - <set face=(o+o)?>{ok}
        < begin
        + frown
        - <set face=none>Done.
    - input: "frown"
      reply: "Done."
    - assert: {face: "none"}
    - source: |
        + face
        - <get face>
    - input: "face"
      reply: "(o+o)?"
