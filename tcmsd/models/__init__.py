"""From a record to syndromes."""
