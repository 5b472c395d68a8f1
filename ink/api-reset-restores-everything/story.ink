VAR gold = 1
- (top) Gold {gold}, visit {top}, turn {TURNS()}, {first|later}.
~ gold++
* [Once] -> top
+ [Always] -> top
