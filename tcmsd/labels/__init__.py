"""Normalizing and coding labels."""
