LIST lamps = (red), green
~ lamps -= red
Dark.
