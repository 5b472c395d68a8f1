LIST key = brass
LIST lamp = (oil)
[{key}] [{lamp}] [{LIST_INVERT(key)}] [{LIST_INVERT(lamp)}] [{lamp + 1}] [{key(1)}]
