LIST depth = (trench = -9), (reef = -2), (shore = 0)
Down.
~ depth -= shore
Deeper.
