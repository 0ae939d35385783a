"""The syndrome models, which score a record's syndromes."""
