"""Fit the shipped weights to the examples in knowledge/. Run it as `python -m fitting`."""
