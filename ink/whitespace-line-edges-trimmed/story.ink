	  Indented.  	
  Again.	
