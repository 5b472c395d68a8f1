- (menu) Menu.
* [Soup] -> menu
* [Fish] -> menu
+ [Water] -> menu
