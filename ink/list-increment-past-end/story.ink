LIST Step = first, (last)
~ Step++
[{Step}] [{first - 1}]
