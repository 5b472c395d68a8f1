// One line.
/* And
   three
   more. */
Text. // Beside.
-> nowhere
