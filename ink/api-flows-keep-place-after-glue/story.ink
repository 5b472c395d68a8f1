Main.
-> DONE
=== side
One
<> line.
Next.
-> DONE
