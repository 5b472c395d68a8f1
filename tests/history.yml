input_is_previous_message:
  description: "`<input>` and `<input1>` are the message before this one"
  tags: [history]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
    - https://github.com/aichaos/rivescript-js/commit/c5a8add
  tests:
    - source: |
        + recall
        - <input>/<input1>
        + *
        - Noted.
    - input: "red fox"
      reply: "Noted."
    - input: "recall"
      reply: "red fox/red fox"

reply_is_previous_reply:
  description: "`<reply>` and `<reply1>` are the last reply as it was sent"
  tags: [history]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        + greet *
        - Hello, <formal>!
        + again
        - <reply>/<reply1>
    - input: "greet ada"
      reply: "Hello, Ada!"
    - input: "again"
      reply: "Hello, Ada!/Hello, Ada!"

nine_inputs:
  description: "`<input1>` to `<input9>` count back from the newest message, and older ones drop off"
  tags: [history]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        + _
        - Noted.
        + recall
        - <input1><input2><input3><input4><input5><input6><input7><input8><input9>
    - input: "a"
      reply: "Noted."
    - input: "b"
      reply: "Noted."
    - input: "c"
      reply: "Noted."
    - input: "d"
      reply: "Noted."
    - input: "e"
      reply: "Noted."
    - input: "f"
      reply: "Noted."
    - input: "g"
      reply: "Noted."
    - input: "h"
      reply: "Noted."
    - input: "i"
      reply: "Noted."
    - input: "j"
      reply: "Noted."
    - input: "recall"
      reply: "jihgfedcb"

nine_replies:
  description: "`<reply1>` to `<reply9>` count back from the newest reply"
  tags: [history]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        + _
        - <uppercase>
        + recall
        - <reply1><reply2><reply3><reply4><reply5><reply6><reply7><reply8><reply9>
    - input: "a"
      reply: "A"
    - input: "b"
      reply: "B"
    - input: "c"
      reply: "C"
    - input: "d"
      reply: "D"
    - input: "e"
      reply: "E"
    - input: "f"
      reply: "F"
    - input: "g"
      reply: "G"
    - input: "h"
      reply: "H"
    - input: "i"
      reply: "I"
    - input: "recall"
      reply: "IHGFEDCBA"

history_before_any_message:
  description: History that does not exist yet is `undefined`
  tags: [history]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  unscored: The draft does not say what these tags insert before there is a history
  tests:
    - source: |
        + recall
        - <input1> <reply9>
    - input: "recall"
      reply: "undefined undefined"

redirects_are_not_history:
  description: History holds what the user said, not the redirects that it led to
  tags: [history, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        + hi
        @ hello
        + hello
        - Hello.
        + recall
        - <input2>, <input1>
    - input: "hello"
      reply: "Hello."
    - input: "hi"
      reply: "Hello."
    - input: "recall"
      reply: "hello, hi"

history_in_condition:
  description: History tags may be the values of a condition
  tags: [history, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
    - https://github.com/aichaos/rivescript-js/commit/c5a8add
  tests:
    - source: |
        + check
        * <input1> == <input2> => Twice the same.
        - They differ.
        + *
        - Noted.
    - input: "tea"
      reply: "Noted."
    - input: "tea"
      reply: "Noted."
    - input: "check"
      reply: "Twice the same."
    - input: "check"
      reply: "They differ."

repeated_message_trigger:
  description: "`+ <input1>` matches a message that repeats the last one"
  tags: [history, trigger-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        + <input1>
        - You said that.
        + *
        - Noted.
    - input: "red fox"
      reply: "Noted."
    - input: "red fox"
      reply: "You said that."
    - input: "grey owl"
      reply: "Noted."

older_message_trigger:
  description: "`<input2>` in a trigger matches the message before last"
  tags: [history, trigger-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        + back to <input2>
        - Going back.
        + *
        - Noted.
    - input: "tea"
      reply: "Noted."
    - input: "milk"
      reply: "Noted."
    - input: "back to tea"
      reply: "Going back."

echoed_reply_trigger:
  description: "`+ <reply1>` matches the last reply without its capitals and punctuation"
  tags: [history, trigger-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
    - https://github.com/aichaos/rivescript-js/commit/1a30177
  tests:
    - source: |
        + <reply1>
        - Do not copy me.
        + *
        - Nice day, no?
    - input: "hello"
      reply: "Nice day, no?"
    - input: "Nice day, no?"
      reply: "Do not copy me."

echoed_reply_is_substituted:
  description: "`<reply1>` in a trigger goes through substitutions first"
  tags: [history, trigger-tags, substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
    - https://github.com/aichaos/rivescript-js/commit/1a30177
  tests:
    - source: |
        ! sub it's = it is
        + <reply1>
        - Do not copy me.
        + *
        - it's late
    - input: "hello"
      reply: "it's late"
    - input: "it is late"
      reply: "Do not copy me."

short_history_tags_in_trigger:
  description: "`<input>` and `<reply>` in a trigger mean `<input1>` and `<reply1>`"
  tags: [history, trigger-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#shortcut-tags-for-input-and-reply-in-triggers
  tests:
    - source: |
        + ping
        - pong
        + <input> then <reply>
        - So it went.
    - input: "ping"
      reply: "pong"
    - input: "ping then pong"
      reply: "So it went."

ninth_message_trigger:
  description: "`<input9>` in a trigger matches the oldest message kept"
  tags: [history, trigger-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        + back to <input9>
        - Going back.
        + #
        - Noted.
    - input: "1"
      reply: "Noted."
    - input: "2"
      reply: "Noted."
    - input: "3"
      reply: "Noted."
    - input: "4"
      reply: "Noted."
    - input: "5"
      reply: "Noted."
    - input: "6"
      reply: "Noted."
    - input: "7"
      reply: "Noted."
    - input: "8"
      reply: "Noted."
    - input: "9"
      reply: "Noted."
    - input: "back to 1"
      reply: "Going back."

history_tag_twice:
  description: A history tag works again later in the same reply
  tags: [history]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        + ping
        - pong
        + recall
        - <input> <reply> <input> <reply>
    - input: "ping"
      reply: "pong"
    - input: "recall"
      reply: "ping pong ping pong"

repetition_is_counted:
  description: The draft's way of counting repeats compares the history within a trigger on the history
  tags: [history, trigger-tags, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
    - https://github.com/aichaos/rivescript-python/issues/12
  tests:
    - source: |
        + <input1>
        * <input1> == <input2> => Third time.
        - Second time.
        + *
        - First time.
    - input: "abc"
      reply: "First time."
    - input: "abc"
      reply: "Second time."
    - input: "abc"
      reply: "Third time."
