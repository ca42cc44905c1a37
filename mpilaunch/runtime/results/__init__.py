"""The files that ranks make: how a pod finds them, keeps them and offers them to a client."""
