"""The Diaformer paper's baselines."""
