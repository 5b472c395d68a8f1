VAR empty = "x"
VAR caret = ""
VAR command = ""
VAR escaped = ""
~ empty = ""
~ caret = "^up"
~ command = "done"
~ escaped = "a\\b \"é🙂\""
Set.
{empty == ""} {caret} {command} {escaped}
