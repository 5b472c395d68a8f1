LIST L = a
{a and true} {true and L} {false or a} {L or false}
