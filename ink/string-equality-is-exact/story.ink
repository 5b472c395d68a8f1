{"Ale" == "ale"} {"ale" == "ales"} {"" == ""} {"ale" != "Ale"} {"ale" != "ale"}
