Story says {count()}.
== function count
{one|two|three}
