"""What runs in the pods. Standard library only, Python 3.8, and no import from the rest of the package."""
