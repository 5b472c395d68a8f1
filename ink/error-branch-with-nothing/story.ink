{
- false: A
-}
