
Dawn.

  	

Dusk.
