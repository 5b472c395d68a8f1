folder_loads_every_file:
  description: The triggers of all files are sorted together
  tags: [api-files, sorting]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-loadfilestring-path--array-path
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - load: bots/inn
    - input: "order soup"
      reply: "One soup."
    - input: "order ale"
      reply: "We are out of ale."
    - input: "sing"
      reply: "Pardon?"

definition_from_later_file:
  description: A file can use an array, a variable and a substitution of a later one
  tags: [api-files, arrays]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-loadfilestring-path--array-path
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#parsing-guidelines
  tests:
    - load: bots/inn
    - input: "pour cider"
      reply: "The Heron pours cider."
    - input: "pour scrumpy"
      reply: "The Heron pours cider."

files_in_either_order:
  description: The order of the files does not change which trigger wins
  tags: [api-files, sorting]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-loadfilestring-path--array-path
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#sorting-triggers
  tests:
    - load: [bots/inn/stock.rive, bots/inn/bar.rive]
    - input: "order ale"
      reply: "We are out of ale."
    - input: "order soup"
      reply: "One soup."

redirect_into_another_file:
  description: A redirect reaches a trigger of another file
  tags: [api-files, redirects]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-loadfilestring-path--array-path
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#redirect
  tests:
    - load: bots/inn
    - input: "beer"
      reply: "We are out of ale."

topic_across_files:
  description: A topic holds the triggers that each file gives it
  tags: [api-files, topics]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-loadfilestring-path--array-path
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#topic
  tests:
    - load: bots/inn
    - input: "descend"
      reply: "Down."
    - input: "look"
      reply: "Barrels."
    - input: "count"
      reply: "Nine barrels."

previous_across_files:
  description: A `%` line follows on from a reply of another file
  tags: [api-files, previous]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-loadfilestring-path--array-path
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#previous
  tests:
    - load: bots/inn
    - input: "order ale"
      reply: "We are out of ale."
    - input: "why"
      reply: "A thirsty week."

concat_ends_with_its_file:
  description: "`! local concat` does not reach the next file"
  tags: [api-files, concat]
  context:
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#local
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-loadfilestring-path--array-path
  tests:
    - load: bots/inn
    - input: "sign"
      reply: "light house"
    - input: "motto"
      reply: "lighthouse"

file_on_top_of_conversation:
  description: A file loaded later adds triggers, and the user stays where they were
  tags: [api-files, topics]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-loadfilestring-path--array-path
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#void-sortreplies
  tests:
    - load: bots/inn/bar.rive
    - input: "descend"
      reply: "Down."
    - input: "count"
      reply: "ERR: No Reply Matched"
    - load: bots/inn/stock.rive
    - input: "count"
      reply: "Nine barrels."

open_label_ends_with_its_file:
  description: A topic that a file leaves open does not take the next file's triggers
  tags: [api-files, topics]
  context:
    - https://github.com/aichaos/rivescript-js/blob/master/docs/rivescript.md#async-loadfilestring-path--array-path
    - https://github.com/aichaos/rivescript-wd/blob/master/WD.rst#label
  unscored: The draft does not say what an unclosed label does
  tests:
    - load: [bots/unclosed.rive, bots/inn/bar.rive]
    - input: "order soup"
      reply: "One soup."
