LIST Jar = (bean)
{Jar:full|empty} {not Jar:empty|full}
~ Jar -= bean
{Jar:full|empty} {not Jar:empty|full}
