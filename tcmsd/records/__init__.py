"""Records: reading, writing and splitting them."""
