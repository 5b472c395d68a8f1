=== marked
Read cleanly.
-> END
