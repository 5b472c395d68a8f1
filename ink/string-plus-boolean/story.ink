{"is " + true} {false + "!"}
