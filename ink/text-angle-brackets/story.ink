<b>Bold</b> when a < b, c > d, e < - f or g - > h <
