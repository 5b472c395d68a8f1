unknown_language_is_skipped:
  description: The body of an object in a language that the interpreter lacks is not read as RiveScript
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object
  tests:
    - source: |
        > object total cobol
          + look
          - Inside the object.
        < object
        + wait
        - Time passes.
    - input: "wait"
      reply: "Time passes."
    - input: "look"
      reply: "ERR: No Reply Matched"

call_to_unknown_object:
  description: Calling an object that does not exist is reported
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
  unscored: The draft does not say what a call to a missing object gives
  tests:
    - source: |
        + total
        - <call>total 1 2</call>
    - input: "total"
      error: true

javascript_arguments:
  description: An object receives the words after its name as separate arguments
  tags: [objects, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
  macros: javascript
  tests:
    - source: |
        > object join javascript
          return args.length + ":" + args.join("/");
        < object
        + join *
        - [<call>join first <star></call>]
    - input: "join red fox"
      reply: "[3:first/red/fox]"

javascript_without_arguments:
  description: A call with only a name passes no arguments
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
  macros: javascript
  tests:
    - source: |
        > object count javascript
          return "got " + args.length;
        < object
        + count
        - <call>count</call>
    - input: "count"
      reply: "got 0"

javascript_two_objects:
  description: Two calls in one reply each run their own object, in their own place
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
  macros: javascript
  tests:
    - source: |
        > object left javascript
          return "port";
        < object
        > object right javascript
          return "starboard";
        < object
        + sides
        - <call>right</call> and <call>left</call>
    - input: "sides"
      reply: "starboard and port"

javascript_body_looks_like_commands:
  description: Lines of an object that start with `+`, `-` or `^` are code
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object
  macros: javascript
  tests:
    - source: |
        > object sum javascript
          var n = 10
            + 5
            - 3
            ^ 1;
          return String(n);
        < object
        + sum
        - <call>sum</call>
    - input: "sum"
      reply: "13"

javascript_body_keeps_slashes:
  description: "`//` in an object's code is not a RiveScript comment"
  tags: [objects, comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object
  macros: javascript
  tests:
    - source: |
        > object path javascript
          return "a // b";
        < object
        + path
        - <call>path</call>
    - input: "path"
      reply: "a // b"

javascript_call_runs_last:
  description: Variables and inline redirects inside a call are filled in before it runs
  tags: [objects, tag-priority, inline-redirects, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  macros: javascript
  tests:
    - source: |
        > object join javascript
          return args.join("/");
        < object
        + report
        - <call>join <get sky> {@sea}</call>
        + sea
        - calm
    - set: {sky: "grey"}
    - input: "report"
      reply: "grey/calm"

javascript_result_is_text:
  description: "`<call>` runs last, so a tag in its result is not run"
  tags: [objects, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
    - https://github.com/aichaos/rivescript-js/commit/2ecf387
  macros: javascript
  tests:
    - source: |
        > object raw javascript
          return "<" + "get name> $&";
        < object
        + raw
        - <call>raw</call>
    - input: "raw"
      reply: "<get name> $&"

javascript_call_in_condition:
  description: A call may be a value in a condition
  tags: [objects, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#condition
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
    - https://github.com/aichaos/rivescript-js/issues/107
    - https://github.com/aichaos/rivescript-js/commit/00b4553
  macros: javascript
  tests:
    - source: |
        > object length javascript
          return String(args[0].length);
        < object
        + spell *
        * <call>length <star></call> > 4 => Long.
        - Short.
    - input: "spell lantern"
      reply: "Long."
    - input: "spell map"
      reply: "Short."

javascript_receives_interpreter:
  description: An object receives the interpreter, and can set a variable through it
  tags: [objects, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
  macros: javascript
  username: "ada"
  tests:
    - source: |
        > object equip javascript
          rs.setUservar(args[0], "item", "rope");
          return "Equipped.";
        < object
        + equip
        - <call>equip <id></call>
    - input: "equip"
      reply: "Equipped."
    - assert: {item: "rope"}

python_keeps_indentation:
  description: An object's code keeps the indentation that its language needs
  tags: [objects, whitespace]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object
  macros: python
  tests:
    - source: |
        > object size python
            if len(args) > 1:
                return "many"
            return "one"
        < object
        + count *
        - <call>size <star></call>
    - input: "count fox"
      reply: "one"
    - input: "count fox hen"
      reply: "many"

python_floor_division:
  description: "`//` in an object's code is an operator, not a RiveScript comment"
  tags: [objects, comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object
  macros: python
  tests:
    - source: |
        > object half python
            return str(int(args[0]) // 2)
        < object
        + halve #
        - <call>half <star></call>
    - input: "halve 9"
      reply: "4"

python_call_in_redirect:
  description: A call may form the text of a redirect
  tags: [objects, redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
  macros: python
  tests:
    - source: |
        > object reverse python
            return args[0][::-1]
        < object
        + mirror *
        @ <call>reverse <star></call>
        + pots
        - Pans.
    - input: "mirror stop"
      reply: "Pans."

python_object_inside_topic:
  description: Closing an object does not close the topic round it
  tags: [objects, topics]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  unscored: The draft does not say whether labels may nest
  macros: python
  tests:
    - source: |
        + descend
        - Down.{topic=cellar}
        > topic cellar
        > object count python
            return "9"
        < object
          + look
          - <call>count</call> barrels.
        < topic
    - input: "descend"
      reply: "Down."
    - input: "look"
      reply: "9 barrels."

perl_interpreter_then_arguments:
  description: A Perl object receives the interpreter first, then each argument
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
  macros: perl
  tests:
    - source: |
        > object describe perl
          my ($rs, $method, @rest) = @_;
          return (ref($rs) ? "object" : "text") . " $method " . join("/", @rest);
        < object
        + describe *
        - <call>describe list <star></call>
    - input: "describe red fox"
      reply: "object list red/fox"

perl_runs_only_when_called:
  description: An object runs once for each call in the chosen reply, and not for a reply passed over
  tags: [objects, conditions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  macros: perl
  tests:
    - source: |
        > object tick perl
          my ($rs) = @_;
          return ++$rs->{ticks};
        < object
        + tick
        * 1 == 2 => <call>tick</call>
        - Tick <call>tick</call>.
    - input: "tick"
      reply: "Tick 1."
    - input: "tick"
      reply: "Tick 2."

perl_body_keeps_hash_and_slashes:
  description: "`#` and `//` in an object's code are left for Perl to read"
  tags: [objects, comments]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object
  macros: perl
  tests:
    - source: |
        > object label perl
          my ($rs, $name) = @_;
          return "no # " . ($name // "name");
        < object
        + label
        - <call>label</call>
    - input: "label"
      reply: "no # name"

javascript_does_not_run_other_language:
  description: An object is run only in the language that its label names, even if its code suits another
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object
  macros: javascript
  tests:
    - source: |
        > object secret cobol
          return "ran";
        < object
        + test
        * <call>secret</call> == ran => It ran.
        - It did not run.
    - input: "test"
      reply: "It did not run."

javascript_object_between_triggers:
  description: Triggers before and after an object are both read, and the object may follow its call
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object
  macros: javascript
  tests:
    - source: |
        + first
        - <call>word</call> one
        > object word javascript
          return "number";
        < object
        + second
        - <call>word</call> two
    - input: "first"
      reply: "number one"
    - input: "second"
      reply: "number two"

clear_variables_in_macro:
  description: An object can clear the variables of the user who called it
  tags: [objects, api-clear]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-clearuservars-string-user
    - https://github.com/aichaos/rivescript-js/issues/243
  macros: javascript
  tests:
    - source: |
        > object forget javascript
          rs.clearUservars(rs.currentUser());
          return "Forgotten.";
        < object
        + forget me
        - <call>forget</call>
    - set: {pet: newt}
    - input: "forget me"
      reply: "Forgotten."
    - assert: {pet: undefined}

call_inside_call:
  description: A call's result can be an argument of another
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
    - https://github.com/aichaos/rivescript-js/issues/293
  macros: javascript
  unscored: The draft does not say that calls nest
  tests:
    - source: |
        > object colour javascript
          return "teal";
        < object
        > object shout javascript
          return args[0].toUpperCase();
        < object
        + go
        - <call>shout <call>colour</call></call>
    - input: "go"
      reply: "TEAL"

javascript_call_in_inline_redirect:
  description: The reply that an inline redirect fetches may hold a call
  tags: [objects, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#tags
    - https://github.com/aichaos/rivescript-js/issues/203
  macros: javascript
  tests:
    - source: |
        > object clock javascript
          return "noon";
        < object
        + time
        - It is {@hour}.
        + hour
        - <call>clock</call>
    - input: "time"
      reply: "It is noon."

python_returns_nothing:
  description: An object that returns nothing adds nothing to the reply
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-python/commit/bb08fbe
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
  macros: python
  tests:
    - source: |
        > object quiet python
            rs.set_uservar(rs.current_user(), "called", "yes")
        < object
        + go
        - Before<call>quiet</call>after.
    - input: "go"
      reply: "Beforeafter."
    - assert: {called: "yes"}

javascript_returns_nothing:
  description: An object that returns nothing adds nothing to the reply
  tags: [objects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
    - https://github.com/aichaos/rivescript-java/issues/40
  macros: javascript
  unscored: The draft does not say what an object with no result gives
  tests:
    - source: |
        > object quiet javascript
          rs.setUservar(rs.currentUser(), "called", "yes");
        < object
        + go
        - Before<call>quiet</call>after.
    - input: "go"
      reply: "Beforeafter."
    - assert: {called: "yes"}

python_sets_number:
  description: A variable that an object sets to a number can be inserted and added to
  tags: [objects, user-variables]
  context:
    - https://github.com/aichaos/rivescript-python/commit/4d865fd
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  macros: python
  tests:
    - source: |
        > object grant python
            rs.set_uservar(rs.current_user(), "coins", 0)
            return "Granted."
        < object
        + grant
        - <call>grant</call>
        + earn
        - <add coins=5><get coins>
    - input: "grant"
      reply: "Granted."
    - input: "earn"
      reply: "5"

javascript_sets_zero:
  description: A variable that an object sets to 0 or false counts as set
  tags: [objects, user-variables, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-js/commit/ea25fc7
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#object-macros
    - https://github.com/aichaos/rivescript-js/issues/350
    - https://github.com/aichaos/rivescript-js/issues/17
  macros: javascript
  tests:
    - source: |
        > object grant javascript
          rs.setUservar(rs.currentUser(), "coins", 0);
          rs.setVariable("open", false);
          return "Granted.";
        < object
        + grant
        - <call>grant</call>
        + show
        - <get coins>/<bot open>
    - input: "grant"
      reply: "Granted."
    - input: "show"
      reply: "0/false"

written_object:
  description: An object is written out with the bot
  tags: [objects, api-write]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#string-stringifydata-deparsed
  macros: javascript
  unscored: Only the rivescript-js change log says that objects are written
  tests:
    - source: |
        > object clock javascript
          return "noon";
        < object
        + time
        - <call>clock</call>
    - rewrite: true
    - input: "time"
      reply: "noon"
