Top.
{false:Hidden.}
Bottom.
