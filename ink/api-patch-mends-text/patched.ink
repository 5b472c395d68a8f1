-> letter
== letter
Dear sir,
Yours truly.
-> END
