"""Diagnosis by asking: cases, the simulated patient, Diaformer and the planner."""
