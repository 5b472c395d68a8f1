* ->
- Middle.
*
- End.
