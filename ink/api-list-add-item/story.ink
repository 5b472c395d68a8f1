LIST rank = page = 1, squire = 4, knight = 9
~ rank += page
Sworn.
* [Rise] {rank}: {LIST_VALUE(rank)}.
- -> END
