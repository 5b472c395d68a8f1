Start.
== function speak
Hello.
== function stop
~ return
