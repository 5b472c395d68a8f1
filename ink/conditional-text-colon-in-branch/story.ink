{true:Time: 10:30|Note: none}
