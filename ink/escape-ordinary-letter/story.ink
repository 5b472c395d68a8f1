a\nb\tc
