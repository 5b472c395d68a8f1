Ebb.
Flow.