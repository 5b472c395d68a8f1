-5 degrees
{-5} degrees
