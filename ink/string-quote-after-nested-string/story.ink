~ temp line = "a {"b"} c"
{line}
