"""The client's only door to the Kubernetes API."""
