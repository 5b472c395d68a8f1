{true:a|b|c}
