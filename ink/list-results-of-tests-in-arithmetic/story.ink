LIST rank = low, mid, high
~ temp pair = (low, mid)
~ temp score = (pair ? low) + (pair !? high) + (high >= pair) + (pair <= high) + (pair == mid)
{score} {(pair ? low) == true}
