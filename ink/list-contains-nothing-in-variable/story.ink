LIST pack = (map), rope
VAR lost = (map)
~ lost -= map
{pack ? lost} {pack has lost} {pack !? lost} {pack hasnt lost} {lost ? lost}
