VAR name = ""
~ name = name + "さん"
Hello, {name}.
