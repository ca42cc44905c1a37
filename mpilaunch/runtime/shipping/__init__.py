"""Stores the shipped code, and copies it from pod to pod."""
