We sail # ship -> on
=== on
at noon.
-> END
