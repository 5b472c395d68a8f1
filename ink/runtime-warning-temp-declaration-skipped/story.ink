-> late
~ temp t = 5
- (late) Got {t + 1}.
