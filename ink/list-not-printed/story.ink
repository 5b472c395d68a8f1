LIST Jar = (bean)
{not Jar} {not (Jar - bean)}
