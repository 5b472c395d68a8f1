formal_block:
  description: Each `{formal}` block capitalises every word inside it and none outside
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#formal-formal-formal
  tests:
    - source: |
        + titles
        - {formal}a tale of two{/formal} and {formal}the end{/formal}
    - input: "titles"
      reply: "A Tale Of Two and The End"

formal_with_apostrophe:
  description: "`{formal}` capitalises the first letter of a word, not a letter after its apostrophe"
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#formal-formal-formal
  tests:
    - source: |
        + title
        - {formal}the miller's tale{/formal}
    - input: "title"
      reply: "The Miller's Tale"

formal_with_digits:
  description: "`{formal}` passes over a number and goes on to the next words"
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#formal-formal-formal
  tests:
    - source: |
        + address *
        - <formal>
    - input: "address 10 downing street"
      reply: "10 Downing Street"

formal_keeps_spacing:
  description: "`{formal}` changes letters only, and keeps a run of spaces"
  tags: [letter-case, escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#formal-formal-formal
  tests:
    - source: |
        + title
        - {formal}far\s\saway{/formal}
    - input: "title"
      reply: "Far  Away"

formal_after_line_break:
  description: A word after `\n` is a word to `{formal}`
  tags: [letter-case, escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#formal-formal-formal
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + sign
        - {formal}keep\nout{/formal}
    - input: "sign"
      reply: "Keep\nOut"

formal_lowers_the_rest:
  description: "`{formal}` puts the rest of each word in lowercase"
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#formal-formal-formal
  unscored: The draft says only that the first letters become capitals
  tests:
    - source: |
        + title
        - {formal}LOUD words{/formal}
    - input: "title"
      reply: "Loud Words"

sentence_block:
  description: "`{sentence}` capitalises the first word inside it and no other"
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sentence-sentence-sentence
  tests:
    - source: |
        + speak
        - he said: {sentence}the tide is out{/sentence}
    - input: "speak"
      reply: "he said: The tide is out"

sentence_block_with_several_sentences:
  description: "`{sentence}` capitalises the first word of each sentence"
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sentence-sentence-sentence
  tests:
    - source: |
        + speak
        - {sentence}the tide is out. shall we walk? yes! come on.{/sentence}
    - input: "speak"
      reply: "The tide is out. Shall we walk? Yes! Come on."

uppercase_blocks:
  description: Each `{uppercase}` block ends at its own closing tag
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#uppercase-uppercase-uppercase
  tests:
    - source: |
        + warn
        - {uppercase}do not{/uppercase} feed {uppercase}Bear 2{/uppercase} or {uppercase}him{/uppercase}
    - input: "warn"
      reply: "DO NOT feed BEAR 2 or HIM"

lowercase_block:
  description: "`{lowercase}` lowers the text inside it and none outside"
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#lowercase-lowercase-lowercase
  tests:
    - source: |
        + whisper
        - SAY {lowercase}Keep It DOWN{/lowercase} NOW
    - input: "whisper"
      reply: "SAY keep it down NOW"

case_shortcuts_use_first_star:
  description: Each short case tag shapes the first star, and leaves the star itself alone
  tags: [letter-case, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#uppercase-uppercase-uppercase
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#lowercase-lowercase-lowercase
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#formal-formal-formal
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sentence-sentence-sentence
  tests:
    - source: |
        + * or *
        - <uppercase>/<formal>/<sentence>/<lowercase>/<star>
    - input: "red fox or hen"
      reply: "RED FOX/Red Fox/Red fox/red fox/red fox"

case_block_round_second_star:
  description: Stars are filled in before a case block shapes them
  tags: [letter-case, star, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + * meets *
        - {uppercase}<star2>{/uppercase} and {formal}<star1>{/formal}
    - input: "ada meets bo"
      reply: "BO and Ada"

case_block_across_line_break:
  description: "`\\n` is a line break before a case block runs, and the block reaches across it"
  tags: [letter-case, escapes, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + sign
        - {uppercase}keep\nout{/uppercase}
    - input: "sign"
      reply: "KEEP\nOUT"

empty_case_block:
  description: A case block with nothing inside inserts nothing
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#uppercase-uppercase-uppercase
  unscored: The draft does not say whether a block tag may be empty
  tests:
    - source: |
        + blank
        - a{uppercase}{/uppercase}b
    - input: "blank"
      reply: "ab"

case_block_with_symbols:
  description: A case block may hold symbols that are special in regular expressions
  tags: [letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#uppercase-uppercase-uppercase
  tests:
    - source: |
        + price
        - {uppercase}(a+b)* is $1? [yes]{/uppercase}
    - input: "price"
      reply: "(A+B)* IS $1? [YES]"

person_inside_case_block:
  description: "`{person}` runs before the case block round it"
  tags: [person, letter-case, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        ! person my = your
        + shout *
        - {uppercase}<person>{/uppercase}
    - input: "shout my turn"
      reply: "YOUR TURN"

case_block_round_get:
  description: A case block shapes the value of a `<get>` inside it
  tags: [letter-case, user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#uppercase-uppercase-uppercase
  unscored: The draft runs case tags before `<get>`, which would change the variable's name and not its value
  tests:
    - source: |
        + shout
        - {uppercase}<get name>{/uppercase}
    - set: {name: "ada"}
    - input: "shout"
      reply: "ADA"

case_block_inside_set:
  description: A case block runs before the `<set>` that holds it
  tags: [letter-case, user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + sign * as *
        - <set code={uppercase}<star2>{/uppercase}>Signed.
    - input: "sign me as abc"
      reply: "Signed."
    - assert: {code: "ABC"}

get_before_inline_redirect:
  description: "`<get>` runs before an inline redirect, even one written to its left"
  tags: [user-variables, inline-redirects, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + report
        - {@switch} It was <get light>.
        + switch
        - <set light=on>Click.
    - set: {light: "off"}
    - input: "report"
      reply: "Click. It was off."

set_before_inline_redirect:
  description: "`<set>` runs before an inline redirect, even one written to its left"
  tags: [user-variables, inline-redirects, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + switch
        - {@report}<set light=on>
        + report
        - It is <get light>.
    - input: "switch"
      reply: "It is on."

random_words:
  description: With no pipe, `{random}` picks one of the words
  tags: [random-tag]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#random-random
  tests:
    - source: |
        + toss
        - It is {random}heads tails{/random}.
    - input: "toss"
      reply: ["It is heads.", "It is tails."]

random_phrases:
  description: With pipes, `{random}` picks a whole phrase
  tags: [random-tag]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#random-random
  tests:
    - source: |
        + order
        - One {random}green tea|hot cocoa{/random}.
    - input: "order"
      reply: ["One green tea.", "One hot cocoa."]

random_of_one:
  description: Each `{random}` block ends at its own closing tag, and one choice is always picked
  tags: [random-tag]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#random-random
  tests:
    - source: |
        + pair
        - {random}salt{/random} and {random}pepper{/random} and {random}oil{/random}
    - input: "pair"
      reply: "salt and pepper and oil"

random_reaches_all:
  description: In sixty draws, the first, middle and last item of `{random}` are each picked at some time
  tags: [random-tag, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#random-random
  tests:
    - source: |
        + draw #
        - <set {random}first middle last{/random}=yes>.
        + ten #
        - {@draw 0}{@draw 1}{@draw 2}{@draw 3}{@draw 4}{@draw 5}{@draw 6}{@draw 7}{@draw 8}{@draw 9}
        + thirty
        - {@ten 1}{@ten 2}{@ten 3}
    - input: "thirty"
      reply: ".............................."
    - input: "thirty"
      reply: ".............................."
    - assert: {first: "yes", middle: "yes", last: "yes"}

random_runs_only_picked_tags:
  description: "`{random}` picks before variable tags run, so only the picked item's do"
  tags: [random-tag, arithmetic, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + toss
        - {random}<add tosses=1>heads|<add tosses=1>tails{/random}
    - set: {tosses: "0"}
    - input: "toss"
      reply: ["heads", "tails"]
    - assert: {tosses: "1"}

random_before_case_block:
  description: "`{random}` picks before the case block round it runs"
  tags: [random-tag, letter-case, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + toss
        - {sentence}{random}heads tails{/random} wins{/sentence}
    - input: "toss"
      reply: ["Heads wins", "Tails wins"]

random_splits_star:
  description: A star is filled in before `{random}`, so its words become the choices
  tags: [random-tag, star, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + choose from *
        - [{random}<star>{/random}]
    - input: "choose from tea milk"
      reply: ["[tea]", "[milk]"]

random_with_escaped_space:
  description: "`\\s` holds the words of one `{random}` item together"
  tags: [random-tag, escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#random-random
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  unscored: The draft gives `{random}` the syntax of arrays, where `\s` joins words, but makes `\s` a space before `{random}` runs
  tests:
    - source: |
        + order
        - One {random}green\stea hot\scocoa{/random}.
    - input: "order"
      reply: ["One green tea.", "One hot cocoa."]

random_inside_inline_redirect:
  description: "`{random}` picks before the inline redirect that holds it"
  tags: [random-tag, inline-redirects, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + toss
        - {@side {random}a b{/random}}
        + side a
        - Heads.
        + side b
        - Tails.
    - input: "toss"
      reply: ["Heads.", "Tails."]

inline_definition:
  description: "`{!...}` defines a variable from within a reply"
  tags: [bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#revisions
  unscored: The draft describes `{!...}` but deprecates it
  tests:
    - source: |
        + change
        - {!var hat = fez}Changed.
        + hat
        - A <bot hat>.
    - input: "change"
      reply: "Changed."
    - input: "hat"
      reply: "A fez."

sixty_variable_tags:
  description: Tags are processed until none remain, however many a reply has
  tags: [arithmetic, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + count
        - <add n=1><add n=2><add n=3><add n=4><add n=5><add n=6><add n=7><add n=8><add n=9><add n=10>
        ^ <add n=11><add n=12><add n=13><add n=14><add n=15><add n=16><add n=17><add n=18><add n=19><add n=20>
        ^ <add n=21><add n=22><add n=23><add n=24><add n=25><add n=26><add n=27><add n=28><add n=29><add n=30>
        ^ <add n=31><add n=32><add n=33><add n=34><add n=35><add n=36><add n=37><add n=38><add n=39><add n=40>
        ^ <add n=41><add n=42><add n=43><add n=44><add n=45><add n=46><add n=47><add n=48><add n=49><add n=50>
        ^ <add n=51><add n=52><add n=53><add n=54><add n=55><add n=56><add n=57><add n=58><add n=59><add n=60>
        ^ Counted.
    - set: {"n": "0"}
    - input: "count"
      reply: "Counted."
    - assert: {"n": "1830"}

same_tag_twice_runs_twice:
  description: Two identical `<add>` tags in one reply both add
  tags: [arithmetic, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#add-sub-mult-div
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        + double pay
        - <add coins=5><add coins=5>Paid.
    - set: {coins: "1"}
    - input: "double pay"
      reply: "Paid."
    - assert: {coins: "11"}

random_blocks_are_independent:
  description: Two `{random}` blocks with the same text pick separately, so they differ at some time in sixty draws
  tags: [random-tag, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#random-random
    - https://github.com/aichaos/rivescript-python/commit/4097097
  tests:
    - source: |
        + draw #
        * {random}a b{/random}{random}a b{/random} == ab => <set differed=yes>.
        - .
        + ten #
        - {@draw 0}{@draw 1}{@draw 2}{@draw 3}{@draw 4}{@draw 5}{@draw 6}{@draw 7}{@draw 8}{@draw 9}
        + thirty
        - {@ten 1}{@ten 2}{@ten 3}
    - input: "thirty"
      reply: ".............................."
    - input: "thirty"
      reply: ".............................."
    - assert: {differed: "yes"}

case_shortcuts_twice:
  description: A short case tag works again later in the same reply
  tags: [letter-case, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#uppercase-uppercase-uppercase
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#lowercase-lowercase-lowercase
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#formal-formal-formal
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sentence-sentence-sentence
  tests:
    - source: |
        + chant *
        - <uppercase> <uppercase> <formal> <formal> <sentence> <sentence> <lowercase> <lowercase>
    - input: "chant go"
      reply: "GO GO Go Go Go Go go go"

set_value_with_pattern_symbols:
  description: A tag whose text has `?`, `(` or `*` is replaced like any other
  tags: [user-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
    - https://github.com/aichaos/rivescript-js/commit/ee78b89
  tests:
    - source: |
        + ask
        - <set question=why (not)? *shrug*>Asked: <get question>
    - input: "ask"
      reply: "Asked: why (not)? *shrug*"
