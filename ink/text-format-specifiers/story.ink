~ temp s = "%d $& $1"
100% of %s and %n, {s + "$$"}
