"""Frames, the handshake, and the type of every message."""
