VAR some = 0.5
VAR none = 0.0
{not some} {(!none)}
