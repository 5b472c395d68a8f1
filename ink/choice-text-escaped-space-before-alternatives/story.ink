- (top)
+\ {&North|South|East}[]!
- {top < 2:-> top}
