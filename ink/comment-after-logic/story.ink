VAR n = 8 // start
~ n = n /* halve */ / 2 // done
-> pier // go
=== pier === // header
{n}
-> END // stop
