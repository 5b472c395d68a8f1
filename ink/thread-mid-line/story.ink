Before <- aside
After.
-> DONE
=== aside
inside.
-> DONE
