VAR to = -> END
Text.
