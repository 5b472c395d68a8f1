      *Port
	*		Starboard	
-Turned.
