EXTERNAL title(rank)
Good day, {title(1)} Finch.
And {title(2)}, too.
== function title(rank)
{rank == 1:
  Captain
- else:
  Cook
}
