"""The classifier and the reader as the TCM-SD paper describes them, with none of our improvements."""
