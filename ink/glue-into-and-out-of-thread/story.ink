Wind
<- gust
rain.
-> END
=== gust
<> and <>
-> DONE
