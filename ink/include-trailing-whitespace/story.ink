INCLUDE part.ink 	 
Main.
