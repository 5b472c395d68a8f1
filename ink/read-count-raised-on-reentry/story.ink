-> home
=== home
Home {home}.
{home < 3:-> away}
-> END
=== away
-> home
