Rain.
<-
