* Row # a # b [hard # c # d] home # e # f
* Sink # i # j
