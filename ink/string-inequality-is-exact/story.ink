{"oak" != "Oak"} {"oak " != "oak"} {"oaks" != "oak"} {"oak" != "oak"}
