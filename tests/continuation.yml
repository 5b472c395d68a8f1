continued_trigger:
  description: "`^` extends a trigger"
  tags: [continuation, atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        + open the draw
        ^ bridge
        - Creak.
    - input: "open the drawbridge"
      reply: "Creak."
    - input: "open the draw"
      reply: "ERR: No Reply Matched"

continued_previous:
  description: "`^` extends a `%` line"
  tags: [continuation, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        + start
        - Lower the drawbridge?
        + yes
        % lower the draw
        ^ bridge
        - Creak.
    - input: "start"
      reply: "Lower the drawbridge?"
    - input: "yes"
      reply: "Creak."

continued_trigger_with_previous:
  description: A `%` line still belongs to a trigger that `^` has extended
  tags: [continuation, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - source: |
        + start
        - Ready?
        + abso
        ^ lutely
        % ready
        - Go.
    - input: "absolutely"
      reply: "ERR: No Reply Matched"
    - input: "start"
      reply: "Ready?"
    - input: "absolutely"
      reply: "Go."

continued_redirect:
  description: "`^` extends a redirect"
  tags: [continuation, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        + drawbridge
        - Creak.
        + enter
        @ draw
        ^ bridge
    - input: "enter"
      reply: "Creak."

continued_variable:
  description: Each `^` extends the value of a definition, with nothing at the join
  tags: [continuation, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        ! var job = light
        ^ house
        ^ keeper
        + job
        - A <bot job>.
    - input: "job"
      reply: "A lighthousekeeper."

continued_substitution:
  description: "`^` extends the replacement of a substitution"
  tags: [continuation, substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        ! sub lh = light
        ^ house
        + lighthouse
        - Found.
    - input: "lh"
      reply: "Found."

condition_continued_before_arrow:
  description: A condition may be split so that its `=>` is on the `^` line
  tags: [continuation, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        + pick *
        * <star> == pad
        ^ lock => Click.
        - Nothing.
      error: false
    - input: "pick pad"
      reply: "Nothing."
    - input: "pick padlock"
      reply: "Click."

condition_reply_only_on_continuation:
  description: A condition may end at `=>` and give its whole reply on `^` lines
  tags: [continuation, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        + pick *
        * <star> == lock =>
          ^ Click.
        - Nothing.
      error: false
    - input: "pick lock"
      reply: "Click."

continuation_stays_with_its_reply:
  description: Each `^` extends only the reply just above it
  tags: [continuation, random-replies]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        + weather
        - sun
        ^ shine
        - rain
        ^ fall
    - input: "weather"
      reply: ["sunshine", "rainfall"]

continuation_after_blank_line:
  description: A blank line does not part `^` from the command that it continues
  tags: [continuation, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        + spell it
        - light

        ^ house
    - input: "spell it"
      reply: "lighthouse"

continuation_after_comment_line:
  description: A comment on its own line is ignored, even between a command and its `^`
  tags: [continuation, comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        + spell it
        - light
        // second half
        ^ house
    - input: "spell it"
      reply: "lighthouse"

tag_split_by_continuation:
  description: A block tag may open on one line and close on its `^` line
  tags: [continuation, letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: |
        + shout
        - {uppercase}light
        ^ house{/uppercase} ahead
    - input: "shout"
      reply: "LIGHTHOUSE ahead"

concat_applies_only_below:
  description: "`! local concat` does not reach back to lines above it, even when it ends the document"
  tags: [concat, continuation]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-local-parser-options
  tests:
    - source: |
        + above
        - light
        ^ house
        ! local concat = space
        + below
        - light
        ^ house
    - input: "above"
      reply: "lighthouse"
    - input: "below"
      reply: "light house"

concat_space_in_trigger:
  description: "`concat = space` joins the lines of a trigger too"
  tags: [concat, continuation]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-local-parser-options
  tests:
    - source: |
        ! local concat = space
        + open the
        ^ gate
        - Creak.
    - input: "open the gate"
      reply: "Creak."

concat_space_in_previous:
  description: "`concat = space` joins the lines of a `%` command too"
  tags: [concat, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-local-parser-options
  tests:
    - source: |
        ! local concat = space
        + start
        - Open the gate?
        + yes
        % open the
        ^ gate
        - Creak.
    - input: "start"
      reply: "Open the gate?"
    - input: "yes"
      reply: "Creak."

concat_space_in_definition:
  description: "`concat = space` joins the lines of a variable's value too"
  tags: [concat, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-local-parser-options
  tests:
    - source: |
        ! local concat = space
        ! var motto = slow and
        ^ steady
        + motto
        - <bot motto>
    - input: "motto"
      reply: "slow and steady"

concat_adds_to_escape:
  description: An explicit `\n` at the join does not replace the character that `concat` inserts
  tags: [concat, escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-local-parser-options
  tests:
    - source: |
        ! local concat = newline
        + verses
        - one\n
        ^ two
    - input: "verses"
      reply: "one\n\ntwo"

concat_leaves_array_lines_apart:
  description: Each `^` line of an array is split by itself whatever `concat` says
  tags: [concat, arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#array
  tests:
    - source: |
        ! local concat = space
        ! array drinks = green tea|black tea
        ^ milk water
        + pour (@drinks)
        - Pouring
        ^ <star>.
    - input: "pour black tea"
      reply: "Pouring black tea."
    - input: "pour milk"
      reply: "Pouring milk."

concat_outlives_topic:
  description: "`! local concat` lasts to the end of the document, not of the label it stands in"
  tags: [concat, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-local-parser-options
  tests:
    - source: |
        > topic attic
          ! local concat = space
          + look
          - Dust.
        < topic
        + spell it
        - light
        ^ house
    - input: "spell it"
      reply: "light house"

concat_newline_in_condition_reply:
  description: "`concat = newline` joins the first continuation of a condition's reply too"
  tags: [concat, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#standard-local-parser-options
    - https://github.com/aichaos/rivescript-js/issues/88
    - https://github.com/aichaos/rivescript-js/commit/40043b5
  tests:
    - source: |
        ! local concat = newline
        + verse
        * 1 == 1 => One,
        ^ two,
        ^ three.
        - None.
      error: false
    - input: "verse"
      reply: "One,\ntwo,\nthree."

escaped_space_in_continued_trigger:
  description: "`\\s` puts a space between the lines of a trigger"
  tags: [continuation, escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
    - https://github.com/aichaos/rivescript-python/issues/86
    - https://github.com/aichaos/rivescript-python/commit/f632d44
  tests:
    - source: |
        + open the
        ^ \sgate
        - Creak.
      error: false
    - input: "open the gate"
      reply: "Creak."
