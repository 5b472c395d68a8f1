sun->rest
=== rest
flower
-> END
