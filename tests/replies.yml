reply_keeps_symbols:
  description: Symbols that mean something in a trigger are text in a reply
  tags: [replies]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#atomic-response
  tests:
    - source: |
        + symbols
        - 2 * (a|b) [c] _ 50% ^ @ + $1 $& => ok
    - input: "symbols"
      reply: "2 * (a|b) [c] _ 50% ^ @ + $1 $& => ok"

reply_starts_with_command_character:
  description: Only the first character of a line is its command
  tags: [replies]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#format
  tests:
    - source: |
        + temperature
        - -5 degrees
    - input: "temperature"
      reply: "-5 degrees"

random_reply_reaches_all:
  description: In sixty draws, the first, middle and last reply are each chosen at some time
  tags: [random-replies, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#random-response
  tests:
    - source: |
        + draw #
        - <set first=yes>.
        - <set middle=yes>.
        - <set last=yes>.
        + ten #
        - {@draw 0}{@draw 1}{@draw 2}{@draw 3}{@draw 4}{@draw 5}{@draw 6}{@draw 7}{@draw 8}{@draw 9}
        + thirty
        - {@ten 1}{@ten 2}{@ten 3}
    - input: "thirty"
      reply: ".............................."
    - input: "thirty"
      reply: ".............................."
    - assert: {first: "yes", middle: "yes", last: "yes"}

only_chosen_reply_runs_tags:
  description: Tags run in the reply that is chosen and not in the others
  tags: [random-replies, arithmetic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        + toss
        - <add tosses=1>Heads.
        - <add tosses=1>Tails.
    - set: {tosses: "0"}
    - input: "toss"
      reply: ["Heads.", "Tails."]
    - assert: {tosses: "1"}

reply_weight_is_removed:
  description: A reply's `{weight}` tag is not shown, wherever it stands
  tags: [random-replies]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#weighted-random-response
  tests:
    - source: |
        + toss
        - {weight=2}Heads.
        - Tails.{weight=2}
    - input: "toss"
      reply: ["Heads.", "Tails."]

heavy_reply_is_more_likely:
  description: A reply of weight 200 against one of no weight wins at least fifty draws in sixty
  tags: [random-replies, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#weighted-random-response
    - https://github.com/aichaos/rivescript-python/commit/095f611
  tests:
    - source: |
        + draw #
        - <add light=1>.
        - .{weight=200}
        + ten #
        - {@draw 0}{@draw 1}{@draw 2}{@draw 3}{@draw 4}{@draw 5}{@draw 6}{@draw 7}{@draw 8}{@draw 9}
        + thirty
        - {@ten 1}{@ten 2}{@ten 3}
        + verdict
        * <get light> <= 10 => Weighted.
        - Not weighted.
    - set: {light: "0"}
    - input: "thirty"
      reply: ".............................."
    - input: "thirty"
      reply: ".............................."
    - input: "verdict"
      reply: "Weighted."

unweighted_reply_has_weight_one:
  description: A reply with no weight is still chosen beside one that has a weight
  tags: [random-replies, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#weighted-random-response
  tests:
    - source: |
        + draw #
        - <set weighted=yes>.{weight=2}
        - <set plain=yes>.
        + ten #
        - {@draw 0}{@draw 1}{@draw 2}{@draw 3}{@draw 4}{@draw 5}{@draw 6}{@draw 7}{@draw 8}{@draw 9}
        + thirty
        - {@ten 1}{@ten 2}{@ten 3}
    - input: "thirty"
      reply: ".............................."
    - input: "thirty"
      reply: ".............................."
    - assert: {weighted: "yes", plain: "yes"}

noreply_is_literal:
  description: "`<noreply>` is returned as it is"
  tags: [literal-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#noreply
  tests:
    - source: |
        + hush
        - <noreply>
    - input: "hush"
      reply: "<noreply>"

noreply_among_variable_tags:
  description: "`<noreply>` is left in place while the tags on each side of it run"
  tags: [literal-tags, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#noreply
  tests:
    - source: |
        + hush
        - <set mood=quiet><noreply><get mood>
    - input: "hush"
      reply: "<noreply>quiet"

unknown_tag_round_variable:
  description: Markup that is no RiveScript tag is kept, and a `<get>` between its halves runs
  tags: [literal-tags, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + badge
        - <span class="name"><get name></span>
    - set: {name: "Ada"}
    - input: "badge"
      reply: "<span class=\"name\">Ada</span>"

lone_angle_brackets:
  description: A `<` or `>` that makes no tag is text, and does not hide a tag between them
  tags: [literal-tags, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + range
        - 1 < <get n> and 9 > <get n>
    - set: {"n": "5"}
    - input: "range"
      reply: "1 < 5 and 9 > 5"

unknown_braces:
  description: Braces that make no RiveScript tag are text
  tags: [literal-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
  tests:
    - source: |
        + data
        - {"ok": true} {name}
    - input: "data"
      reply: "{\"ok\": true} {name}"
