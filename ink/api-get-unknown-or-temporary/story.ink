~ temp local = 4
Local is {local}.
More.
