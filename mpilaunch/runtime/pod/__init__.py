"""What both the supervisor and the agent prepare and run in their pod."""
