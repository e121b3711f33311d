"""Colleagues on the local network."""
