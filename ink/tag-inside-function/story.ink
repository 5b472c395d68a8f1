I hear {bell()} again.
=== function bell
a bell # chime
