"""The syndrome base, label normalization and retrieval."""
