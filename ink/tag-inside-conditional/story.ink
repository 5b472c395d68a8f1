{true:Wet # rain|Dry # sun} day.
{false:Wet # rain|Dry # sun} night.
