LIST Volume = off, (low), high
~ Volume++
{Volume}
~ Volume--
~ Volume--
{Volume}
