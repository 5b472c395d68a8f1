salt
{" "}<>mill
