{"a.c" ? "."} {"abc" ? "a.c"} {"abc" ? "B"} {"b" ? "abc"} {"aab" ? "ab"}
