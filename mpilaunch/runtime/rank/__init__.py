"""What runs in the user's process, or in its place."""
