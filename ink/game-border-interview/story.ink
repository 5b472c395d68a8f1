VAR doubt = 0
-> desk
=== desk
The officer does not look up. "Purpose of visit?"
* (holiday) "A holiday[."]," I say.
* (work) "Work[."]," I say, <>
  too quickly.
  "What kind?"
  * * (pianos) "I tune pianos."
      "In January?"
      * * * "They go flat in the cold."[] She almost smiles.
      * * * [Shrug]
            ~ doubt++
            I shrug, <>
      - - - and she writes something down.
  * * "I'd rather not say."
      ~ doubt += 2
  - - The stamp hovers.
- "Open the case, please."
-> search ->
- (verdict)
{ doubt:
- 0: "Welcome," she says
- 1: "Thirty days," she says
- else: "Wait in there," she says
}
<>{search.forks and pianos:, and hums an A|, already looking past me}.
* {doubt < 2} [Go through] -> outside
* -> held

= search
- (next) {She lifts the lid.|She digs deeper.|She is near the bottom.|}
* (forks) [Explain the forks] "Tuning forks," I say. {pianos:She nods.|"On holiday?"}
  ~ doubt += not pianos
* (letter) [Explain the letter] "From my aunt."
  * * {not forks} [Read it aloud]
  * * [Snatch it back]
      ~ doubt++
      Her eyebrows rise.
  * * [Let her read] She reads it twice.
* {forks or letter} {CHOICE_COUNT() == 0} [Explain the socks] There is no explaining the socks.
* -> 
  The lid comes down after {next - 1} questions.
  ->->
- -> next

=== outside
Snow, and a taxi. # ending: free
-> END
=== held
The room has one chair. # ending: held
-> END
