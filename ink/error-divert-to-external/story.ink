EXTERNAL ring()
-> ring
