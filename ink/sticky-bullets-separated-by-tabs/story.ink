+ One
  +	+	Two
- Done.
