LIST L = a, (b)
* [Compare] {L == 2}
