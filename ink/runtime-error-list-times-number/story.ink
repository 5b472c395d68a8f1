LIST L = (a), b
* [Double] {L * 2}
