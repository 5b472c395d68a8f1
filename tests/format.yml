tabs_around_lines:
  description: Tabs before a command and after its text are ignored
  tags: [whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
  tests:
    - source: "\t+ ring bell\t\n\t\t- Dong.\t\n"
    - input: "ring bell"
      reply: "Dong."

trailing_spaces_before_continuation:
  description: Spaces at the end of a line are gone before `^` joins the next line to it
  tags: [whitespace, continuation]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#continue
  tests:
    - source: "+ spell it\n- light   \n^ house\n"
    - input: "spell it"
      reply: "lighthouse"

spaces_after_command:
  description: Any number of spaces may follow the command character
  tags: [whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
  tests:
    - source: |
        +      ring bell
        -      Dong.
    - input: "ring bell"
      reply: "Dong."

no_space_after_command:
  description: The command is the first character and the rest of the line is its argument, with no space needed
  tags: [whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#format
  tests:
    - source: |
        +ring bell
        -Dong.
    - input: "ring bell"
      reply: "Dong."

definition_with_wide_spacing:
  description: Runs of spaces between the type, the name and the value of a definition are ignored
  tags: [whitespace, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
  tests:
    - source: |
        !    var    city=    Lima
        + where
        - [<bot city>]
    - input: "where"
      reply: "[Lima]"

definition_without_spaces:
  description: A definition needs no spaces round its `=`
  tags: [whitespace, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#definition
  tests:
    - source: |
        ! var city=Lima
        + where
        - [<bot city>]
    - input: "where"
      reply: "[Lima]"

label_with_wide_spacing:
  description: Runs of spaces between the arguments of a label are ignored
  tags: [whitespace, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
  tests:
    - source: |
        + descend
        - Down.{topic=cellar}
        >   topic    cellar
          + look
          - Barrels.
        < topic
    - input: "look"
      reply: "ERR: No Reply Matched"
    - input: "descend"
      reply: "Down."
    - input: "look"
      reply: "Barrels."

crlf_line_endings:
  description: A carriage return at the end of a line is trailing whitespace
  tags: [whitespace, continuation]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
  tests:
    - source: "! var pet = newt\r\n+ pet\r\n- A <bot pet>\r\n^ !\r\n"
    - input: "pet"
      reply: "A newt!"

no_final_newline:
  description: The last line is read even when no newline ends it
  tags: [whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#format
  tests:
    - source: "+ last words\n- The end."
    - input: "last words"
      reply: "The end."

blank_lines_inside_trigger:
  description: Blank lines do not part a trigger from its conditions and replies
  tags: [whitespace, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#format
  tests:
    - source: |
        + pick *

        * <star> == lock => Click.


        - Nothing to pick.
    - input: "pick lock"
      reply: "Click."
    - input: "pick rose"
      reply: "Nothing to pick."

inner_spaces_in_reply:
  description: Only the whitespace round an argument is dropped, not a run of spaces inside it
  tags: [whitespace, replies]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#whitespace
  unscored: The draft ignores whitespace round arguments "where applicable", and does not say whether the words of a reply are arguments
  tests:
    - source: |
        + table
        - left    right
    - input: "table"
      reply: "left    right"

comment_line_hides_commands:
  description: Commands on a line that starts with `//` are not read
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        + door
        // * 1 == 1 => Locked.
        - Open.
        // + window
        // - Shut.
    - input: "door"
      reply: "Open."
    - input: "window"
      reply: "ERR: No Reply Matched"

inline_comment_after_trigger:
  description: A `//` comment after a trigger is not part of the pattern
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        + door // the front one
        - Open.
    - input: "door"
      reply: "Open."

inline_comment_after_reply:
  description: A `//` comment and the spaces before it are not part of the reply
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        + door
        - Open.    // for now
    - input: "door"
      reply: "Open."

inline_comment_text_touches_slashes:
  description: An inline comment needs no space after its `//`
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
    - https://github.com/aichaos/rivescript-js/commit/a0392a5
  tests:
    - source: |
        + door
        - Open. //for now
    - input: "door"
      reply: "Open."

inline_comment_touches_reply:
  description: An unescaped `//` starts a comment even with no space before it
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  unscored: The draft says that a literal `//` must be escaped, but the language's own test suite keeps one in a URL
  tests:
    - source: |
        + door
        - Open.// for now
    - input: "door"
      reply: "Open."

inline_comment_after_definition:
  description: A `//` comment is not part of a definition's value
  tags: [comments, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        ! var floor = third // of five
        + floor
        - The <bot floor> floor.
    - input: "floor"
      reply: "The third floor."

inline_comment_after_label:
  description: Words in a comment after a label are not its arguments
  tags: [comments, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        + descend
        - Down.{topic=cellar}
        > topic cellar // never includes random
          + look
          - Barrels.
        < topic // cellar
    - input: "descend"
      reply: "Down."
    - input: "look"
      reply: "Barrels."
    - input: "descend"
      reply: "ERR: No Reply Matched"

inline_comment_after_continuation:
  description: A `//` comment at the end of a `^` line is not joined to the reply
  tags: [comments, continuation]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        + spell it
        - light
        ^ house // one word
    - input: "spell it"
      reply: "lighthouse"

inline_comment_before_continuation:
  description: A `//` comment ends with its own line, so the `^` line after it is still joined
  tags: [comments, continuation]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        + spell it
        - light // first half
        ^ house
    - input: "spell it"
      reply: "lighthouse"

block_comment_hides_commands:
  description: Commands between `/*` and `*/` are not read, and those after it are
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        /*
        + window
        - Shut.
        */
        + door
        - Open.
    - input: "window"
      reply: "ERR: No Reply Matched"
    - input: "door"
      reply: "Open."

block_comment_on_one_line:
  description: A block comment that closes on the line where it opens does not hide the next line
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        /* the way in */
        + door
        - Open.
    - input: "door"
      reply: "Open."

block_comment_closes_after_text:
  description: "`*/` closes a block comment at the end of a line of prose"
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        /* These notes take
           two lines. */
        + door
        - Open.
    - input: "door"
      reply: "Open."

block_comment_opener_inside_line_comment:
  description: "`/*` inside a `//` comment opens nothing"
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        // loads rooms/*.rive
        + door
        - Open.
    - input: "door"
      reply: "Open."

block_comment_opener_inside_reply:
  description: Only `//` makes an inline comment, so `/*` in a reply is text
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        + opener
        - It starts with /* in C.
        + door
        - Open.
    - input: "opener"
      reply: "It starts with /* in C."
    - input: "door"
      reply: "Open."

block_comment_closer_inside_reply:
  description: "`*/` in a reply is text when no block comment is open"
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  unscored: The draft does not say what `*/` means outside a comment
  tests:
    - source: |
        + closer
        - It ends with */ in C.
    - input: "closer"
      reply: "It ends with */ in C."

block_comment_hides_continuation:
  description: A `^` line inside a block comment is not joined to the reply above
  tags: [comments, continuation]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        + spell it
        - light
        /*
        ^ house
        */
    - input: "spell it"
      reply: "light"

hash_is_not_a_comment:
  description: "`#` no longer starts an inline comment"
  tags: [comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#revisions
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  unscored: The draft deprecates `#` comments without saying that they are gone
  tests:
    - source: |
        + rank
        - We are # 1 here.
    - input: "rank"
      reply: "We are # 1 here."

escaped_space:
  description: Each `\s` in a reply is one space
  tags: [escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#s
  tests:
    - source: |
        + gap
        - a\sb\s\sc
    - input: "gap"
      reply: "a b  c"

escaped_newline:
  description: Each `\n` in a reply is a line break
  tags: [escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#n
  tests:
    - source: |
        + list
        - eggs\nmilk\n\nrice
    - input: "list"
      reply: "eggs\nmilk\n\nrice"

escaped_slash:
  description: "`\\/` inserts a forward slash"
  tags: [escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
  tests:
    - source: |
        + either
        - and\/or
    - input: "either"
      reply: "and/or"

escaped_double_slash:
  description: Escaping either slash of `//`, or both, keeps it from starting a comment
  tags: [escapes, comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#comment
  tests:
    - source: |
        + slashes
        - a \// b \/\/ c /\/ d
    - input: "slashes"
      reply: "a // b // c // d"

escaped_hash:
  description: Each `\#` inserts a pound symbol
  tags: [escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
  tests:
    - source: |
        + rooms
        - Rooms \#4 and \#5.
    - input: "rooms"
      reply: "Rooms #4 and #5."

escaped_backslash:
  description: "`\\\\` inserts one backslash"
  tags: [escapes]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  unscored: The draft lists `\\` in the tag order but never says what it inserts
  tests:
    - source: |
        + path
        - C:\\games
    - input: "path"
      reply: "C:\\games"

escaped_space_in_condition:
  description: "`\\s` works in a condition's value"
  tags: [escapes, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#s
  tests:
    - source: |
        + visit *
        * <star> == new\syork => Big.
        - Small.
    - input: "visit new york"
      reply: "Big."

version_does_not_define_a_variable:
  description: "`! version = 2.00` declares the language and leaves a bot variable of that name alone"
  tags: [version, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#version
  tests:
    - source: |
        ! var version = beta
        ! version = 2.00
        + release
        - This is <bot version>.
    - input: "release"
      reply: "This is beta."

version_in_every_document:
  description: Each document may declare its own version
  tags: [version]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#version
  tests:
    - source: |
        ! version = 2.00
        + first
        - One.
    - source: |
        ! version = 2.00
        + second
        - Two.
    - input: "first"
      reply: "One."
    - input: "second"
      reply: "Two."
