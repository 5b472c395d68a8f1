Opening.
Closing <>
-> END
