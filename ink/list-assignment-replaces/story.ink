LIST Crew = (ann), (bo), cy, di
~ Crew = cy
{Crew}
~ Crew = (ann, di)
{Crew}
