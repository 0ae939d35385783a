"""Scoring a syndrome model, and its report."""
