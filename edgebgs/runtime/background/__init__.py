"""Models of the empty scene, which the network compares each frame with."""
