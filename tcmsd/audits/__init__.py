"""Audits of a data set: its labels, duplicates and leaks."""
