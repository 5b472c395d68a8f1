lighthouse_adventure:
  description: A text adventure with rooms as topics, shared verbs by inheritance, a locked door and a score
  tags: [whole-bots, topics, inherits, conditions, inline-redirects, arrays, substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        ! version = 2.00
        ! sub n = north
        ! sub s = south
        ! sub u = up
        ! sub d = down
        ! array take = take|grab|pick up
        ! array ways = north south east west up down

        + begin
        - <set score=0><set key=no><set oil=no>{topic=beach}{@look}

        > topic verbs
          + go (@ways)
          @ <star>

          + (@ways)
          - You cannot go <star>.

          + @take *
          - There is no <star> here.

          + score
          - Score: <get score>.

          + *
          - Nothing happens.
        < topic

        > topic beach inherits verbs
          + look
          * <get key> == no => A beach. A key glints in the sand.
          - A beach.

          + @take [the] key
          * <get key> == yes => You have it already.
          - <set key=yes><add score=5>Taken.

          + north
          * <get key> == no => The door is locked.
          - {topic=store}The key turns. {@look}
        < topic

        > topic store inherits verbs
          + look
          - A store room with a can of oil.

          + @take [the] [can of] oil
          - <set oil=yes><add score=10>Taken.

          + south
          - {topic=beach}{@look}

          + up
          - {topic=gallery}{@look}
        < topic

        > topic gallery inherits verbs
          + look
          - The great lamp is dark.

          + down
          - {topic=store}{@look}

          + light [the] lamp
          * <get oil> ne yes => It has no oil.
          - <mult score=2>{topic=ending}The beam sweeps the sea.\n
          ^ You win with <get score> points.
        < topic

        > topic ending
          + *
          - The game is over.
        < topic
    - input: "begin"
      reply: "A beach. A key glints in the sand."
    - input: "n"
      reply: "The door is locked."
    - input: "go west"
      reply: "You cannot go west."
    - input: "pick up shell"
      reply: "There is no shell here."
    - input: "Pick up the key!"
      reply: "Taken."
    - input: "take key"
      reply: "You have it already."
    - input: "go n"
      reply: "The key turns. A store room with a can of oil."
    - input: "u"
      reply: "The great lamp is dark."
    - input: "light lamp"
      reply: "It has no oil."
    - input: "d"
      reply: "A store room with a can of oil."
    - input: "take the can of oil"
      reply: "Taken."
    - input: "s"
      reply: "A beach."
    - input: "score"
      reply: "Score: 15."
    - input: "dance"
      reply: "Nothing happens."
    - input: "north"
      reply: "The key turns. A store room with a can of oil."
    - input: "go up"
      reply: "The great lamp is dark."
    - input: "light the lamp"
      reply: "The beam sweeps the sea.\nYou win with 30 points."
    - input: "score"
      reply: "The game is over."

market_stall:
  description: A shop that looks up prices, asks to confirm each order and keeps the user's purse and goods
  tags: [whole-bots, previous, botstar, arithmetic, conditions, bot-variables, tag-priority]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  tests:
    - source: |
        ! var price_figs = 3
        ! var price_plums = 5
        ! array goods = figs plums
        ! array yes = yes aye sure
        ! sub dozen = 12

        + [*] price of (@goods)
        - <formal> cost <bot price_<star>> each.

        + buy [a] # (@goods)
        - <set bill=<bot price_<star2>>><mult bill=<star1>>
        ^ <star1> <star2> for <get bill> coins?

        + buy *
        - I do not sell <star>.

        + @yes [please]
        % # _ for # coins
        * <get coins> < <botstar3> => You have only <get coins>.
        - <sub coins=<botstar3>><add <botstar2>=<botstar1>>Sold. {@purse}

        + no [thanks]
        % * coins
        - Another time.

        + purse
        * <get coins> == 0 => Your purse is empty.
        - <get coins> left.

        + *
        - Buying or browsing?
    - set: {coins: "50", figs: "0", plums: "0"}
    - input: "What is the price of plums?"
      reply: "Plums cost 5 each."
    - input: "buy a dozen figs"
      reply: "12 figs for 36 coins?"
    - input: "Aye"
      reply: "Sold. 14 left."
    - input: "yes"
      reply: "Buying or browsing?"
    - input: "buy 3 plums"
      reply: "3 plums for 15 coins?"
    - input: "yes please"
      reply: "You have only 14."
    - input: "buy 2 plums"
      reply: "2 plums for 10 coins?"
    - input: "No, thanks."
      reply: "Another time."
    - input: "buy 4 hats"
      reply: "I do not sell 4 hats."
    - input: "buy 1 plums"
      reply: "1 plums for 5 coins?"
    - input: "sure"
      reply: "Sold. 9 left."
    - input: "buy 3 figs"
      reply: "3 figs for 9 coins?"
    - input: "yes"
      reply: "Sold. Your purse is empty."
    - assert: {coins: "0", figs: "15", plums: "1"}

quiz_for_two_players:
  description: A quiz that signs each player in through the begin block and keeps one record for all
  tags: [whole-bots, users, begin, topics, previous, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#begin
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        ! var record = 0
        ! var champion = nobody

        > begin
          + request
          * <get stage> == undefined => <set stage=lobby>{topic=lobby}{ok}
          - {ok}
        < begin

        > topic lobby
          + *
          - Who is playing?

          + *
          % who is playing
          - <set name=<formal>><set points=0>{topic=quiz}Hello, <get name>. {@first}
        < topic

        > topic quiz
          + first
          - How many legs has a spider?

          + (8|eight)
          % * has a spider
          - <add points=2>Right. Which planet is red?

          + #
          % * has a spider
          - Not <star>. Which planet is red?

          + [*] mars [*]
          % * is red
          - <add points=3>Right. {@result}

          + result
          * <get points> > <bot record> => <bot record=<get points>>
            ^ <bot champion=<get name>>{topic=random}A record of <get points>!
          - {topic=random}You scored <get points>.
        < topic

        + who leads
        - <bot champion>, with <bot record>.
    - input: "hello"
      reply: "Who is playing?"
      username: "ada"
    - input: "hi"
      reply: "Who is playing?"
      username: "bo"
    - input: "ada byron"
      reply: "Hello, Ada Byron. How many legs has a spider?"
      username: "ada"
    - input: "bo"
      reply: "Hello, Bo. How many legs has a spider?"
      username: "bo"
    - input: "6"
      reply: "Not 6. Which planet is red?"
      username: "bo"
    - input: "Eight!"
      reply: "Right. Which planet is red?"
      username: "ada"
    - input: "it is mars i think"
      reply: "Right. A record of 3!"
      username: "bo"
    - input: "who leads"
      reply: "Bo, with 3."
      username: "bo"
    - input: "Mars"
      reply: "Right. A record of 5!"
      username: "ada"
    - input: "who leads"
      reply: "Ada Byron, with 5."
      username: "bo"
    - assert: {points: "3", name: "Bo"}
      username: "bo"

troll_duel:
  description: A fight in turns, where the begin block adds a status line and ends the game
  tags: [whole-bots, begin, arithmetic, conditions, inline-redirects, trigger-weights, concat]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#begin
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#reply-fetching
  tests:
    - source: |
        ! local concat = space
        ! var sword = 4
        ! var axe = 7

        > begin
          + request
          * <get health> == undefined => {ok}
          * <get health> <= 0 => You are dead.
          - {ok} [<get health>/<get troll>]
        < begin

        + cross the bridge
        - <set health=10><set troll=15><set potions=1>{topic=duel}A troll
        ^ bars the way.

        > topic duel
          + [*] flee [*]{weight=10}
          - There is no escape. {@troll acts}

          + (hit|strike) [the] troll with [the|my] (sword|axe)
          - <sub troll=<bot <star2>>>You <star1> it.
          ^ {@troll acts}

          + (hit|strike) *
          - With what?

          + drink [a] potion
          * <get potions> < 1 => None left.
          - <sub potions=1><add health=5>Better.

          + troll acts
          * <get troll> <= 0 => {topic=random}It falls.
          * <get troll> < 8 => <sub health=6>It rages.
          - <sub health=3>It swings.
        < topic
    - input: "cross the bridge"
      reply: "A troll bars the way."
    - input: "hit troll"
      reply: "With what? [10/15]"
    - input: "hit the troll with my sword"
      reply: "You hit it. It swings. [7/11]"
    - input: "hit it and flee"
      reply: "There is no escape. It swings. [4/11]"
    - input: "drink a potion"
      reply: "Better. [9/11]"
    - input: "drink potion"
      reply: "None left. [9/11]"
    - input: "strike troll with axe"
      reply: "You strike it. It rages. [3/4]"
    - input: "flee"
      reply: "There is no escape. It rages. [-3/4]"
    - input: "strike troll with axe"
      reply: "You are dead."
    - assert: {troll: "4"}

patient_listener:
  description: A listener that turns the user's words round, strips politeness and notices repetition
  tags: [whole-bots, person, substitutions, history, optionals, inline-redirects]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person-person-person
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#input1-input9-reply1-reply9
  tests:
    - source: |
        ! sub i'm = i am
        ! sub can't = cannot
        ! person i am = you are
        ! person my = your
        ! person your = my
        ! person me = you
        ! array kin = mother father sister brother

        + <input1>{weight=9}
        - You have just said that.

        + (well|honestly) *{weight=5}
        - {@<star2>}

        + i am *
        - <set feeling=<person>>Why are you <person>?

        + because *
        % why are you *
        - So you are <botstar> because <person>.

        + i cannot *
        - What would it take to <person>?

        + [*] my (@kin) [*]
        - <set kin=<star>>Tell me about your <star>.

        + sum up
        * <get kin> == undefined => You are <get feeling>.
        - You are <get feeling>, and you spoke of your <get kin>.

        + *
        - {sentence}<person>{/sentence}? Go on.
    - input: "I'm tired of my job."
      reply: "Why are you tired of your job?"
    - input: "Because my boss ignores me."
      reply: "So you are tired of your job because your boss ignores you."
    - input: "sum up"
      reply: "You are tired of your job."
    - input: "Well, honestly, I can't find my keys."
      reply: "What would it take to find your keys?"
    - input: "your questions bore me"
      reply: "My questions bore you? Go on."
    - input: "Your questions bore me!"
      reply: "You have just said that."
    - input: "yesterday my sister rang"
      reply: "Tell me about your sister."
    - input: "sum up"
      reply: "You are tired of your job, and you spoke of your sister."
