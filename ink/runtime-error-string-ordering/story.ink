* [Sort] {"a" < "b"}
