Leaving.
-> port
== port
Visit {port}.
-> END
