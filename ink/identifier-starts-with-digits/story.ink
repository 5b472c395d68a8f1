VAR 9lives = 9
-> 2nd_floor.1st_door
== 2nd_floor
= 0th_door
Wrong.
-> END
= 1st_door
- (3rd_knock) {9lives} {2nd_floor} {1st_door} {3rd_knock}
-> END
