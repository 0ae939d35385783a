"""ZY-BERT: corpus preparation and whole-word-masking pretraining."""
