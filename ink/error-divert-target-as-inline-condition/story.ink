{(-> room): Yes.}
=== room
-> END
