Above.
{" "}
Below.
