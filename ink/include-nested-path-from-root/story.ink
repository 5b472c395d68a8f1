INCLUDE parts/outer.ink
{depth}
