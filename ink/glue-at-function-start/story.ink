Captain
~ surname()
Next.
=== function surname
<> Reyes
