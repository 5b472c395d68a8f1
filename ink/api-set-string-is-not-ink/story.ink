VAR name = ""
Hello, {name}.
