-> letter
== letter
Dear sir,
Yuors truly.
-> END
