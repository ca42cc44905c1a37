"""Python functions that are called on every rank."""
