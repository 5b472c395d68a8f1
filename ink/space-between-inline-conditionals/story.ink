{true:red} {true:green} {false:blue} {true:gold}{true:fish} {false:a|b} end
