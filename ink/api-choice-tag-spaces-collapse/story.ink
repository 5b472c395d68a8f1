* [Buy # cost {""} 3]
