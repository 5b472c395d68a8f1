- (top) I drew <>
{ cycle:
  - a sword
  - a map
}
<>, twice.
{top < 2:-> top}
