"""Bytes to rows and back: CSV, JSON, workbooks and HTML. It knows nothing of medicine."""
