"""Says why a job died, hangs or crawls. The client shares the rules."""
