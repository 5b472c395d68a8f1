One.
Two.
Three.
