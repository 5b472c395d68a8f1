~ temp s = "{noisy()}"
Said {s}.
=== function noisy
hello # loud
