"""Records, the names of their columns, and the way from rows to records and back."""
