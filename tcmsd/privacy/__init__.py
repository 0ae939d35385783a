"""Finding what identifies a person, and keeping it out of results."""
