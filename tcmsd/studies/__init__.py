"""The findings of many records: their table, their statistics and the documents of a study."""
