-> inn.hall
== inn
= hall
{cellar: -> tally}
-> cellar
= cellar
-> hall
= tally
{inn} {hall} {cellar}
-> END
