One.
Two.
-> nowhere
