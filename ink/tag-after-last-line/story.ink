Last.
# curtain
