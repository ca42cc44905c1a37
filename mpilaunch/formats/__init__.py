"""From the files that people have to a Job, and back to a job file."""
