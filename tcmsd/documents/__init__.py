"""Word documents and the files of figures. It knows nothing of medicine."""
