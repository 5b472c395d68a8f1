{not (-> room)}
=== room
-> END
