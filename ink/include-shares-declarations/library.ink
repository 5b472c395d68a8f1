CONST EACH = 2
LIST Diet = (fish), peas
=== function rations
~ return crew * EACH
