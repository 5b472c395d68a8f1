-> END
== inn
Hall.
-> END
= cellar
Inn {inn}, cellar {cellar}.
-> END
