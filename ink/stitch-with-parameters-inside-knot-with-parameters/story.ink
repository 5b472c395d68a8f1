-> trip(2)
=== trip(days)
-> pack(days + 1)
= pack(meals)
{meals} meals. -> END
