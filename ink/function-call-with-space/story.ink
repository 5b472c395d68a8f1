{ add ( 1 ,2 ) }
=== function  add ( a , b ) ===
~ return a + b
