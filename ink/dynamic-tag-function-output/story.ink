Boom. # sound {pick()} loud
=== function pick
cannon
