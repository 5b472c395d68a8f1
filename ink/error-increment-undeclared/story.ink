~ score++
Text.
