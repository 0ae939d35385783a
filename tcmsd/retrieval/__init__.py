"""Indexes, ranking and search."""
