* [Dive] Splash # wet -> deep
=== deep
down.
-> END
