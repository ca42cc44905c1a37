"""Jobs and pools in a cluster, as the client sees them."""
