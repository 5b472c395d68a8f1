==
* Onward
