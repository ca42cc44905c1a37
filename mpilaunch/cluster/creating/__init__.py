"""Creates and deletes a job's objects."""
