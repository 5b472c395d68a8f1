salt{gap()}mill
=== function gap
{" "}
