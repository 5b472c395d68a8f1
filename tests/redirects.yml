redirect_has_its_own_stars:
  description: The target of a redirect captures its own stars
  tags: [redirects, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  tests:
    - source: |
        + give * to *
        @ hand <star2> the <star1>
        + hand * the *
        - <star1> gets <star2>.
    - input: "give rope to ada"
      reply: "ada gets rope."

redirect_before_conditions:
  description: A redirect is followed before the trigger's conditions and replies are looked at
  tags: [redirects, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + enter
        * 1 == 1 => Condition.
        @ hall
        + hall
        - Redirect.
    - input: "enter"
      reply: "Redirect."

redirect_to_nothing:
  description: A redirect finds no reply, as its message would, until a later document adds its target
  tags: [redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  tests:
    - source: |
        + enter
        @ hall
    - input: "enter"
      reply: "ERR: No Reply Matched"
    - source: |
        + hall
        - Portraits.
    - input: "enter"
      reply: "Portraits."

redirect_lowercased:
  description: A redirect is matched as a message would be, so capitals in a variable do not stop it
  tags: [redirects, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
    - https://github.com/aichaos/rivescript-go/issues/1
  unscored: The draft treats a redirect as if the client asked it, but does not say that its target is put in lower case
  tests:
    - source: |
        ! var town = Oslo
        + weather in oslo
        - Snow.
        + local weather
        @ weather in <bot town>
        + *
        - Fallback.
    - input: "local weather"
      reply: "Snow."

redirect_drops_punctuation:
  description: A redirect is matched as a message would be, so punctuation in a variable does not stop it
  tags: [redirects, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  unscored: The draft treats a redirect as if the client asked it, but does not say that its punctuation is stripped
  tests:
    - source: |
        + visit st ives
        - Seven wives.
        + go home
        @ visit <get town>
    - set: {town: "st. ives"}
    - input: "visit st. ives"
      reply: "Seven wives."
    - input: "go home"
      reply: "Seven wives."

redirect_is_substituted:
  description: Substitutions apply to a redirect as they do to a message
  tags: [redirects, substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  unscored: The draft treats a redirect as if the client asked it, but restarts it at a step that comes after substitution
  tests:
    - source: |
        ! sub n = north
        + go north
        - Snow.
        + onward
        @ go n
    - input: "onward"
      reply: "Snow."

redirect_runs_target_tags_once:
  description: The tags of a redirect's target run once
  tags: [redirects, arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + knock
        - <add knocks=1>Knock <get knocks>.
        + rap
        @ knock
    - set: {knocks: "0"}
    - input: "rap"
      reply: "Knock 1."
    - assert: {knocks: "1"}

redirect_stays_in_topic:
  description: A redirect is matched in the user's topic
  tags: [redirects, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - source: |
        + look
        - A field.
        + descend
        - Down.{topic=cellar}
        > topic cellar
          + l
          @ look
          + look
          - Barrels.
        < topic
    - input: "descend"
      reply: "Down."
    - input: "l"
      reply: "Barrels."

several_redirects_are_random:
  description: Each of a trigger's redirects is chosen at some time in forty draws
  tags: [redirects, random-replies]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#multiple-redirects
  unscored: This is a pending change that only one of the five primary implementations is listed as having
  tests:
    - source: |
        + draw #
        @ heads
        @ tails
        + heads
        - <set heads=yes>.
        + tails
        - <set tails=yes>.
        + ten #
        - {@draw 0}{@draw 1}{@draw 2}{@draw 3}{@draw 4}{@draw 5}{@draw 6}{@draw 7}{@draw 8}{@draw 9}
        + twenty
        - {@ten 1}{@ten 2}
    - input: "twenty"
      reply: "...................."
    - input: "twenty"
      reply: "...................."
    - assert: {heads: "yes", tails: "yes"}

inline_redirects_keep_their_places:
  description: Several inline redirects each put their reply where they stand
  tags: [inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  tests:
    - source: |
        + report
        - Sky: {@sky}; sea: {@sea}.
        + sky
        - grey
        + sea
        - calm
    - input: "report"
      reply: "Sky: grey; sea: calm."

inline_redirect_lowercased:
  description: An inline redirect is matched as a message would be, so capitals do not stop it
  tags: [inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
    - https://github.com/aichaos/rivescript-js/issues/412
  unscored: The draft treats a redirect as if the client asked it, but does not say that its target is put in lower case
  tests:
    - source: |
        + opening hours
        - nine to five
        + when
        - We open {@Opening Hours}.
        + *
        - never
    - input: "when"
      reply: "We open nine to five."

inline_redirect_in_condition_reply:
  description: The reply of a condition may redirect inline, and a false one does not
  tags: [inline-redirects, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
  tests:
    - source: |
        + try *
        * <star> == barley => {@alarm}
        * <star> == sesame => Yes! {@cave}
        + alarm
        - <set alarm=rung>Ring.
        + cave
        - Gold.
    - set: {alarm: "silent"}
    - input: "try sesame"
      reply: "Yes! Gold."
    - assert: {alarm: "silent"}

star_survives_inline_redirect:
  description: A star after an inline redirect is still the outer trigger's
  tags: [inline-redirects, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + greet *
        - {@title sir} <star>
        + title *
        - <formal>
    - input: "greet robin"
      reply: "Sir robin"

short_redirect_uses_first_star:
  description: "`<@>` redirects to the first star, each time it appears"
  tags: [inline-redirects, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  tests:
    - source: |
        + * twice for *
        - <@> <@> For <star2>.
        + ring
        - Dong.
    - input: "ring twice for ada"
      reply: "Dong. Dong. For ada."

inline_redirect_reply_with_dollars:
  description: The reply that an inline redirect inserts is text, even `$1` and `$&`
  tags: [inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  tests:
    - source: |
        + price
        - It is {@amount}.
        + amount
        - $1 $& $$
    - input: "price"
      reply: "It is $1 $& $$."

repeated_inline_redirect_runs_again:
  description: The same inline redirect written twice runs twice, and each gives its own reply
  tags: [inline-redirects, arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  tests:
    - source: |
        + count
        - {@next} {@next}
        + next
        - <add n=1><get n>
    - set: {"n": "0"}
    - input: "count"
      reply: ["1 2", "2 1"]

inline_redirect_counts_down:
  description: A trigger may redirect to itself until a condition ends the loop
  tags: [inline-redirects, recursion, arithmetic, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
  tests:
    - source: |
        + countdown
        * <get n> == 0 => liftoff
        - <get n> <sub n=1>{@countdown}
    - set: {"n": "4"}
    - input: "countdown"
      reply: "4 3 2 1 liftoff"

redirect_loop_is_abandoned:
  description: Two triggers that redirect to each other end in an error, with no depth set
  tags: [recursion, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
  tests:
    - source: |
        + ping
        @ pong
        + pong
        @ ping
        + wait
        @ rest
        + rest
        - Time passes.
    - input: "wait"
      reply: "Time passes."
    - input: "ping"
      error: true

depth_limits_inline_redirects:
  description: Inline redirects count towards `depth`, so a chain of six is abandoned at 3
  tags: [recursion, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
    - https://github.com/aichaos/rivescript-js/commit/a923368
  tests:
    - source: |
        ! global depth = 3
        + very *
        - <@>
        + deep
        - Bottom.
    - input: "very deep"
      reply: "Bottom."
    - input: "very very very very very very deep"
      error: true

bot_works_after_loop:
  description: An abandoned loop does not use up the depth of the next message
  tags: [recursion, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
  tests:
    - source: |
        ! global depth = 5
        + echo
        @ echo
        + hi
        @ hello
        + hello
        - Hello.
    - input: "echo"
      error: true
    - input: "hi"
      reply: "Hello."

lower_depth_cuts_chain:
  description: With `depth` at 3, one redirect is followed and a chain of six is abandoned
  tags: [recursion, redirects, globals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
  tests:
    - source: |
        ! global depth = 3
        + a
        @ b
        + b
        @ c
        + c
        @ d
        + d
        @ e
        + e
        @ f
        + f
        @ g
        + g
        - End.
    - input: "f"
      reply: "End."
    - input: "a"
      error: true

higher_depth_allows_chain:
  description: With `depth` at 80, a chain of sixty redirects is followed
  tags: [recursion, redirects, globals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
    - https://github.com/aichaos/rivescript-js/commit/a923368
  tests:
    - source: |
        ! global depth = 80
        + o*
        @ <star>
        + k
        - Bottom.
    - input: "ooooooooooooooooooooooooooooooooooooooooooooooooooooooooooook"
      reply: "Bottom."

depth_counts_nesting_only:
  description: Redirects side by side do not add up towards `depth`
  tags: [recursion, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
  tests:
    - source: |
        ! global depth = 4
        + chime
        - {@one}{@one}{@one}{@one}{@one}{@one}{@one}{@one}
        + one
        - o
    - input: "chime"
      reply: "oooooooo"

depth_assigned_by_tag:
  description: "`<env depth=3>` changes the limit, as `! global depth` does"
  tags: [recursion, redirects, globals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#env
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-global-variables
  tests:
    - source: |
        + tighten
        - <env depth=3>Done.
        + very *
        @ <star>
        + deep
        - Bottom.
    - input: "very very very very very very deep"
      reply: "Bottom."
    - input: "tighten"
      reply: "Done."
    - input: "very very very very very very deep"
      error: true

inline_redirect_with_spaces:
  description: Spaces round an inline redirect's target do not count
  tags: [inline-redirects, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
    - https://github.com/aichaos/rivescript-js/issues/145
    - https://github.com/aichaos/rivescript-js/commit/37af4c4
  tests:
    - source: |
        + go
        - [{@ hello}] [{@hello }] [{@ hello there }]
        + hello
        - Hi.
        + hello there
        - Ho.
    - input: "go"
      reply: "[Hi.] [Hi.] [Ho.]"

short_redirect_of_no_words:
  description: "`<@>` redirects a message that has only punctuation"
  tags: [inline-redirects, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-js/issues/92
    - https://github.com/aichaos/rivescript-js/commit/9eed6f4
  unscored: The draft does not say what an empty message or an empty redirect matches
  tests:
    - source: |
        + enter
        - In.{topic=hall}
        + *
        - Outside.
        > topic hall
          + *
          - {topic=random}<@>
        < topic
    - input: "enter"
      reply: "In."
    - input: "?"
      reply: "Outside."
