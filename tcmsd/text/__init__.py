"""Folding, sections, words and findings."""
