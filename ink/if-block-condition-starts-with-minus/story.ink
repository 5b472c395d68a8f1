VAR t = -3
{
- -1 < t: mild
- -5 < t: cold
- else: bitter
}
