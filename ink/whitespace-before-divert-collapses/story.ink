~ temp same = "a  b" == "a b"
{same} left	 	-> on
== on
right 	
-> END
