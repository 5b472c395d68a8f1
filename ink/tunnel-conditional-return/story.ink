-> gate(true) -> gate(false) -> END
=== gate(shut)
Gate.
{shut:->->}
Through.
->->
