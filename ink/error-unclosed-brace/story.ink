It was {cold|warm
today.
