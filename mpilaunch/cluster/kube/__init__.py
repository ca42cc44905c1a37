"""Credentials, HTTP and exec: the client's only door to the API server."""
