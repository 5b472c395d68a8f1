- (top)
{<- bell|<- drum|}
Beat {top}.
{top < 3:-> top}
-> END
== bell
Ding.
-> DONE
== drum
Boom.
-> DONE
