{"oak " == "oak"} {"oak" == " oak"}
