VAR way = -> home
* [Add]
- {way + 1}
-> home
== home
-> END
