"""Stored formats and plain values."""
