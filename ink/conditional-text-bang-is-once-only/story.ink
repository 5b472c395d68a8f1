VAR lit = false
{!lit} {not lit} {(!lit)}
