"""Reports, the data audit and the papers' tables."""
