-> hall
== hall
    * [Knock]
		Nobody comes.
    * [Leave]
		You go.
- Night falls.
-> END
