VAR name = "Ash"
Hello, {name}.
