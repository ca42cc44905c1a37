"""What a failure's words, stacks and claims usually mean, and what to do about it."""
