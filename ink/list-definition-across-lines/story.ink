LIST colours =
  red,
  green
  , blue
{LIST_ALL(colours)}
