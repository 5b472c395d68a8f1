LIST L = a
{L ? a} {L ? L} {L !? L} {a !? L}
