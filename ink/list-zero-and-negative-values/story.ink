LIST Heat = ice = -2, chill, zero, warm
{LIST_VALUE(chill)} {LIST_VALUE(zero)} {Heat(0)} {Heat(-2)} {LIST_MAX((ice, chill))}
