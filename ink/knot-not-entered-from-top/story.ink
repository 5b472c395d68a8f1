Only this.
=== below
Never.
-> END
