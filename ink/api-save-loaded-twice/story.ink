VAR cups = 0
- (menu)
* (tea) [Tea]
* [Coffee]
-
~ cups++
Cups {cups}, tea {tea}.
-> END
