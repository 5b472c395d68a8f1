[{word()}]
=== function word
oak{" "}{" "}
