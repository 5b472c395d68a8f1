Cut {true:short -> END} never
