INCLUDE act one.ink  
Curtain.
