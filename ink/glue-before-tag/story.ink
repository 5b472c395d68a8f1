One <> # first
two.
Three.
