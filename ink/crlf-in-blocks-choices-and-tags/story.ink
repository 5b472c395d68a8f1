VAR n = 1
{n:
- 1: One. # first
- else: Other.
}
/* a
b */
* [Go]// now
  -> out
== out ==
Out. <>
Done.
-> END
