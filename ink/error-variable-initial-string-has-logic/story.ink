VAR side = "{&port|starboard}"
{side}
