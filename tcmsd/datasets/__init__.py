"""What DATA means, which records belong together, and splits."""
