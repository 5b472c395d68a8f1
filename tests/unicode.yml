reply_in_any_script:
  description: Replies and variables keep text of any script, and emoji
  tags: [unicode, replies, bot-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
  utf8: true
  tests:
    - source: |
        ! var greeting = Γειά σου 🌍
        + greet
        - <bot greeting> שלום 𝄞
    - input: "greet"
      reply: "Γειά σου 🌍 שלום 𝄞"

accents_are_significant:
  description: Triggers that differ only in an accent are different triggers
  tags: [unicode, atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
  utf8: true
  tests:
    - source: |
        + côte
        - Coast.
        + côté
        - Side.
        + cote
        - Rating.
    - input: "côté"
      reply: "Side."
    - input: "côte"
      reply: "Coast."
    - input: "cote"
      reply: "Rating."

foreign_capitals_in_message:
  description: Capitals outside ASCII match a lowercase trigger
  tags: [unicode, atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger
  utf8: true
  tests:
    - source: |
        + привет élodie
        - Здравствуй.
    - input: "ПРИВЕТ Élodie"
      reply: "Здравствуй."

star_between_ideographs:
  description: "`*` captures in a script that has no spaces"
  tags: [unicode, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  utf8: true
  tests:
    - source: |
        + 我叫*吧
        - 你好，<star>。
    - input: "我叫小明吧"
      reply: "你好，小明。"

star_captures_emoji:
  description: "`*` captures a character outside the basic plane whole"
  tags: [unicode, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
  utf8: true
  tests:
    - source: |
        + send *
        - [<star>]
    - input: "send 🎈"
      reply: "[🎈]"

two_letter_wildcards:
  description: Each `_` of a trigger matches letters outside ASCII
  tags: [unicode, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
    - https://github.com/aichaos/rivescript-js/issues/356
    - https://github.com/aichaos/rivescript-js/commit/6d3f470
  utf8: true
  tests:
    - source: |
        + mix _ with _
        - Mixing <star1> and <star2>.
        + *
        - Fallback.
    - input: "mix sól with żur"
      reply: "Mixing sól and żur."

letter_wildcard_rejects_symbols:
  description: "`_` matches only letters, not the `@` that UTF-8 mode leaves in a message"
  tags: [unicode, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
  utf8: true
  tests:
    - source: |
        + greet _
        - Letters.
        + greet *
        - Something else.
    - input: "greet ada@home"
      reply: "Something else."

foreign_alternation_and_array:
  description: Alternations and arrays may hold words of any script
  tags: [unicode, alternations, arrays]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#arrays-in-triggers
  utf8: true
  tests:
    - source: |
        ! array drinks = чай кофе
        + (хочу|дай) (@drinks)
        - <star2>: <star1>
    - input: "дай кофе"
      reply: "кофе: дай"

optional_beside_accent:
  description: "`[*] word [*]` finds a word that ends in an accented letter"
  tags: [unicode, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
    - https://github.com/aichaos/rivescript-js/issues/336
  unscored: The draft does not say where a word ends in UTF-8 mode
  utf8: true
  tests:
    - source: |
        + [*] café [*]
        - One coffee.
        + *
        - Fallback.
    - input: "un café"
      reply: "One coffee."

foreign_optional:
  description: An optional in another script may be said or left out between two words
  tags: [unicode, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
  utf8: true
  tests:
    - source: |
        + дай [мне] чай
        - Наливаю.
    - input: "дай мне чай"
      reply: "Наливаю."
    - input: "дай чай"
      reply: "Наливаю."

previous_with_accented_variable:
  description: A `<bot>` tag in a `%` line keeps its accents
  tags: [unicode, previous, trigger-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-python/issues/78
  unscored: The draft does not say how a variable's value is formatted for matching in UTF-8 mode
  utf8: true
  tests:
    - source: |
        ! var dish = crème brûlée
        + dessert
        - <bot dish>
        + thanks
        % <bot dish>
        - Enjoy.
        + *
        - Fallback.
    - input: "dessert"
      reply: "crème brûlée"
    - input: "thanks"
      reply: "Enjoy."

foreign_user_variable_in_trigger:
  description: "`<get>` in a trigger matches a value in another script"
  tags: [unicode, trigger-tags, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#get-set
  unscored: The draft does not say how a variable's value is formatted for matching in UTF-8 mode
  utf8: true
  tests:
    - source: |
        + зови <get pet>
        - Мяу.
    - set: {pet: "мурка"}
    - input: "зови мурка"
      reply: "Мяу."

foreign_substitution:
  description: Substitutions work on words of any script
  tags: [unicode, substitutions]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sub
  utf8: true
  tests:
    - source: |
        ! sub спс = спасибо
        + ну спасибо друг
        - Пожалуйста.
    - input: "ну спс друг"
      reply: "Пожалуйста."

person_leaves_parts_of_foreign_words:
  description: A person substitution swaps a pronoun, not the same letter at the end of another word
  tags: [unicode, person]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#person
  utf8: true
  tests:
    - source: |
        ! person я = ты
        + скажи *
        - [<person>]
    - input: "скажи я твоя семья"
      reply: "[ты твоя семья]"

foreign_uppercase_and_lowercase:
  description: "`{uppercase}` and `{lowercase}` change letters outside ASCII"
  tags: [unicode, letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#uppercase-uppercase-uppercase
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#lowercase-lowercase-lowercase
  utf8: true
  tests:
    - source: |
        + case
        - {uppercase}écran ёж{/uppercase} {lowercase}ÉCRAN ЁЖ{/lowercase}
    - input: "case"
      reply: "ÉCRAN ЁЖ écran ёж"

foreign_formal:
  description: "`<formal>` capitalises a first letter outside ASCII, and no letter after one"
  tags: [unicode, letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#formal-formal-formal
  utf8: true
  tests:
    - source: |
        + greet *
        - <formal>
    - input: "greet élodie müller"
      reply: "Élodie Müller"

foreign_sentence:
  description: "`<sentence>` capitalises a first letter outside ASCII"
  tags: [unicode, letter-case]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sentence-sentence-sentence
  utf8: true
  tests:
    - source: |
        + say *
        - <sentence>
    - input: "say это дом"
      reply: "Это дом"

punctuation_stripped_in_utf8_mode:
  description: Common punctuation is still dropped from a message in UTF-8 mode
  tags: [unicode, atomic]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#punctuation-stripping-in-utf-8-mode
  utf8: true
  tests:
    - source: |
        + sí está bien
        - Vale.
    - input: "Sí, está bien?!"
      reply: "Vale."

at_sign_kept_in_utf8_mode:
  description: UTF-8 mode leaves `@` in a message
  tags: [unicode, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
  utf8: true
  tests:
    - source: |
        + write to *
        - [<star>]
    - input: "write to ada@home"
      reply: "[ada@home]"

email_address_in_utf8_mode:
  description: UTF-8 mode leaves the dots of an e-mail address
  tags: [unicode, star]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#punctuation-stripping-in-utf-8-mode
  unscored: One pending change keeps the dot of an address, and the next strips common punctuation
  utf8: true
  tests:
    - source: |
        + write to *
        - [<star>]
    - input: "write to ada@example.com"
      reply: "[ada@example.com]"

previous_ignores_punctuation_in_utf8_mode:
  description: The last reply loses its capitals and punctuation for `%` in UTF-8 mode too
  tags: [unicode, previous]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#punctuation-stripping-in-utf-8-mode
  utf8: true
  tests:
    - source: |
        + offer
        - Ещё чаю, сэр?
        + да
        % ещё чаю сэр
        - Наливаю.
    - input: "offer"
      reply: "Ещё чаю, сэр?"
    - input: "да"
      reply: "Наливаю."
    - input: "да"
      reply: "ERR: No Reply Matched"
      username: stranger

message_cannot_run_tags:
  description: A tag that the user types is not run when a star repeats it
  tags: [unicode, star, user-variables]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#within-replies
  unscored: The draft fills in stars before other tags, and does not say which symbols UTF-8 mode removes
  utf8: true
  tests:
    - source: |
        + note *
        - <set note=<star>>Noted.
    - set: {role: "guest"}
    - input: "note <set role=admin>"
      reply: "Noted."
    - assert: {role: "guest"}

foreign_bot_variable_in_trigger:
  description: A bot variable in any script can stand in a trigger
  tags: [unicode, trigger-tags]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#bot
    - https://github.com/aichaos/rivescript-js/commit/0c56f39
    - https://github.com/aichaos/rivescript-python/commit/4c3d82a
  utf8: true
  tests:
    - source: |
        ! var name = мира
        + привет <bot name>
        - Это я.
    - input: "привет мира"
      reply: "Это я."
    - input: "привет лена"
      reply: "ERR: No Reply Matched"

optional_star_beside_foreign_word:
  description: Optional stars find a keyword that has accents inside it
  tags: [unicode, optionals]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-optionals
    - https://github.com/aichaos/rivescript-python/issues/37
  utf8: true
  tests:
    - source: |
        + [*] grüßen [*]
        - Gruß.
    - input: "wir grüßen dich"
      reply: "Gruß."
    - input: "grüßen"
      reply: "Gruß."

letter_wildcard_takes_any_script:
  description: "`_` takes a word in any script"
  tags: [unicode, wildcards]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/Pending%20Changes.md#utf-8-support
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#trigger-wildcards
    - https://github.com/aichaos/rivescript-js/issues/118
    - https://github.com/aichaos/rivescript-js/commit/357a94b
  utf8: true
  tests:
    - source: |
        + call me _
        - Fine, <star>.
    - input: "call me bảo"
      reply: "Fine, bảo."
    - input: "call me 42"
      reply: "ERR: No Reply Matched"
