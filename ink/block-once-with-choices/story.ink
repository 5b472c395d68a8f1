- (top)
{ once:
  - * Early -> top
  - * Late -> top
}
+ Go
- Gone.
