# The features that Ink and bytecode cases may be tagged with, in display order.

- {tag: text, title: Plain text, group: Text}
- {tag: comments, title: Comments and TODO, group: Text}
- {tag: escapes, title: Escaped characters, group: Text}
- {tag: whitespace, title: Whitespace and line breaks, group: Text}
- {tag: glue, title: Glue, group: Text}
- {tag: tags, title: Tags, group: Text}
- {tag: dynamic-tags, title: Dynamic tags, group: Text}
- {tag: choice-tags, title: Choice tags, group: Text}
- {tag: unicode, title: Unicode text, group: Text}

- {tag: knots, title: Knots, group: Flow}
- {tag: stitches, title: Stitches, group: Flow}
- {tag: diverts, title: Diverts, group: Flow}
- {tag: includes, title: Included files, group: Flow}
- {tag: tunnels, title: Tunnels, group: Flow}
- {tag: threads, title: Threads, group: Flow}

- {tag: choices, title: Choices, group: Choices}
- {tag: choice-text, title: Choice text, group: Choices}
- {tag: sticky-choices, title: Sticky choices, group: Choices}
- {tag: fallback-choices, title: Fallback choices, group: Choices}
- {tag: conditional-choices, title: Conditional choices, group: Choices}
- {tag: gathers, title: Gathers, group: Choices}
- {tag: nested-weave, title: Nested weave, group: Choices}
- {tag: labels, title: Labels, group: Choices}

- {tag: sequences, title: "Sequences, cycles and once-only text", group: Variable text}
- {tag: shuffles, title: Shuffles, group: Variable text}
- {tag: conditional-text, title: Conditional text, group: Variable text}
- {tag: conditional-blocks, title: If and switch blocks, group: Variable text}
- {tag: sequence-blocks, title: Multiline alternatives, group: Variable text}

- {tag: read-counts, title: Read counts, group: Queries}
- {tag: turns, title: TURNS and TURNS_SINCE, group: Queries}
- {tag: choice-count, title: CHOICE_COUNT, group: Queries}
- {tag: random, title: Random numbers, group: Queries}

- {tag: variables, title: Global variables, group: Variables and logic}
- {tag: temporaries, title: Temporary variables, group: Variables and logic}
- {tag: constants, title: Constants, group: Variables and logic}
- {tag: divert-values, title: Diverts as values, group: Variables and logic}
- {tag: arithmetic, title: Arithmetic, group: Variables and logic}
- {tag: floats, title: Floats and casts, group: Variables and logic}
- {tag: logic, title: Booleans and comparisons, group: Variables and logic}
- {tag: strings, title: Strings, group: Variables and logic}
- {tag: parameters, title: Parameters, group: Variables and logic}
- {tag: functions, title: Functions, group: Variables and logic}
- {tag: references, title: Reference parameters, group: Variables and logic}
- {tag: externals, title: External functions, group: Variables and logic}
- {tag: identifiers, title: Identifiers, group: Variables and logic}

- {tag: lists, title: List definitions and values, group: Lists}
- {tag: list-operators, title: List operators, group: Lists}
- {tag: list-comparison, title: List comparison, group: Lists}
- {tag: list-functions, title: List functions, group: Lists}
- {tag: list-origins, title: Mixed lists and origins, group: Lists}

- {tag: compile-errors, title: Compile errors, group: Errors}
- {tag: compile-messages, title: Warnings and the place of an error, group: Errors}
- {tag: runtime-errors, title: Runtime errors and warnings, group: Errors}

- {tag: games, title: Whole games, group: Whole stories}

- {tag: bytecode-format, title: Format and containers, group: Bytecode}
- {tag: bytecode-control, title: Control commands, group: Bytecode}
- {tag: bytecode-operators, title: Operators, group: Bytecode}

- {tag: api-continue, title: Continuing and choosing, group: Host API}
- {tag: api-variables, title: Reading and setting variables, group: Host API}
- {tag: api-observers, title: Variable observers, group: Host API}
- {tag: api-externals, title: Binding external functions, group: Host API}
- {tag: api-functions, title: Calling ink functions, group: Host API}
- {tag: api-paths, title: Jumping to a path, group: Host API}
- {tag: api-visits, title: Visit counts, group: Host API}
- {tag: api-tags, title: "Global, knot and choice tags", group: Host API}
- {tag: api-save, title: Saving and loading, group: Host API}
- {tag: api-patch, title: Saves from an earlier story or release, group: Host API}
- {tag: api-background, title: Continuing and saving in the background, group: Host API}
- {tag: api-lists, title: List operations, group: Host API}
- {tag: api-flows, title: Parallel flows, group: Host API}
