"""Cases for diagnosis by asking, and where they come from."""
