# The features of RiveScript, in display order. Every tag of a bundled case is one of these.
- {tag: whitespace, title: Whitespace, group: Format}
- {tag: comments, title: Comments, group: Format}
- {tag: continuation, title: Continuation, group: Format}
- {tag: escapes, title: Escapes, group: Format}

- {tag: version, title: Version, group: Definitions}
- {tag: concat, title: Local concat option, group: Definitions}
- {tag: globals, title: Global variables, group: Definitions}
- {tag: bot-variables, title: Bot variables, group: Definitions}
- {tag: arrays, title: Arrays, group: Definitions}
- {tag: substitutions, title: Substitutions, group: Definitions}
- {tag: person, title: Person substitutions, group: Definitions}
- {tag: undef, title: Undefining, group: Definitions}

- {tag: begin, title: Begin block, group: Labels}
- {tag: topics, title: Topics, group: Labels}
- {tag: includes, title: Included topics, group: Labels}
- {tag: inherits, title: Inherited topics, group: Labels}
- {tag: objects, title: Object macros, group: Labels}

- {tag: atomic, title: Atomic triggers, group: Triggers}
- {tag: wildcards, title: Wildcards, group: Triggers}
- {tag: alternations, title: Alternations, group: Triggers}
- {tag: optionals, title: Optionals, group: Triggers}
- {tag: trigger-weights, title: Trigger weights, group: Triggers}
- {tag: trigger-tags, title: Tags in triggers, group: Triggers}
- {tag: sorting, title: Sorting, group: Triggers}

- {tag: replies, title: Atomic replies, group: Replies}
- {tag: random-replies, title: Random and weighted replies, group: Replies}
- {tag: previous, title: Previous, group: Replies}
- {tag: redirects, title: Redirects, group: Replies}
- {tag: conditions, title: Conditions, group: Replies}

- {tag: star, title: Star, group: Tags}
- {tag: botstar, title: Botstar, group: Tags}
- {tag: history, title: Input and reply history, group: Tags}
- {tag: id, title: User ID, group: Tags}
- {tag: literal-tags, title: Noreply and unknown tags, group: Tags}
- {tag: user-variables, title: Get and set, group: Tags}
- {tag: arithmetic, title: Arithmetic, group: Tags}
- {tag: inline-redirects, title: Inline redirects, group: Tags}
- {tag: random-tag, title: Random text, group: Tags}
- {tag: letter-case, title: Letter case, group: Tags}
- {tag: tag-priority, title: Tag priority, group: Tags}

- {tag: recursion, title: Recursion depth, group: Interpreter}
- {tag: syntax-errors, title: Syntax errors, group: Interpreter}
- {tag: users, title: Several users, group: Interpreter}
- {tag: unicode, title: UTF-8 mode, group: Interpreter}
- {tag: whole-bots, title: Whole bots, group: Interpreter}

- {tag: api-variables, title: Bot variables and globals, group: Host API}
- {tag: api-substitutions, title: Setting substitutions, group: Host API}
- {tag: api-export, title: Exporting and importing a user, group: Host API}
- {tag: api-freeze, title: Freeze and thaw, group: Host API}
- {tag: api-clear, title: Clearing users, group: Host API}
- {tag: api-last-match, title: Last match, group: Host API}
- {tag: api-subroutines, title: Subroutines, group: Host API}
- {tag: api-files, title: Several files, group: Host API}
- {tag: api-write, title: Writing a bot out, group: Host API}
