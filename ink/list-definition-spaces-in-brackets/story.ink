LIST sizes = ( small ), ( large = 5 )
{sizes} {LIST_VALUE(large)}
