"""From the evidence of a failure or a hang to its cause."""
