"""Diaformer (Chen et al., 2022)."""
