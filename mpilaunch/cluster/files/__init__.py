"""Code goes in, and results come back."""
