-> ask("Ann") -> ask("Bo") -> END
=== ask(who)
* Greet {who}
* Ignore {who}
- ->->
