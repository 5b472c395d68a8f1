-> NaN
== NaN
One.
-> 1e3
== 1e3
Two.
-> 0x1
== 0x1
Three.
-> END
