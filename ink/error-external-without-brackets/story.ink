EXTERNAL ring
Text.
