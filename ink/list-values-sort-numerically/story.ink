LIST N = (hundred = 100), (ten = 10), (nine = 9)
{N}
