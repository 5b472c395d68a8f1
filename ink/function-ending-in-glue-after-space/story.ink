[{word()}]
=== function word
{"oak"} <>
