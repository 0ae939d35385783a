"""Filling the owner's layer of knowledge from tables that a doctor writes."""
