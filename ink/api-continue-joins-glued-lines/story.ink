We hurried
-> home
== home
<> home.
It was dark.
-> END
