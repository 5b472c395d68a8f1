Part one <> # first
part two # second
