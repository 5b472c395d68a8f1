-> attic
== common(-> back)
+ [Look] -> back
== attic
Attic.
<- common(-> attic)
+ [Descend] -> cellar
== cellar
Cellar.
<- common(-> cellar)
+ [Leave] -> END
