~ title()
Reyes
=== function title
Captain <>
