"""Orders ranks by where their nodes are in the network."""
