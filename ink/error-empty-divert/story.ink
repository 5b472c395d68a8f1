Text.
->
