-> tomb
== tomb
Visit {tomb}.
-> END
