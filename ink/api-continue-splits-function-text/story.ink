~ verse()
After.
== function verse
First line.
Second line.
