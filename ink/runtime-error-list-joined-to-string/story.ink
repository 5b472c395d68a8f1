LIST L = (a)
* [Join] {"item " + L}
