EXTERNAL log(value)
~ log(-2)
~ log(0.5)
~ log("12")
~ log(true)
Logged.
