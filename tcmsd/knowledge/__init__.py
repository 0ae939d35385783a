"""Loading and checking the knowledge base and the standards."""
