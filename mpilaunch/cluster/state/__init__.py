"""What a job's objects say of it, at one moment or as they change."""
