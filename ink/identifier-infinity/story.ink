-> Infinity
== Infinity
And beyond.
-> END
