=== victory
He lowers his blade. That was {wound} touches in all.
-> END
=== defeat
Your sword skitters away.
-> END
