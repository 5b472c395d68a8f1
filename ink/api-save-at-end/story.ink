Over.
-> END
