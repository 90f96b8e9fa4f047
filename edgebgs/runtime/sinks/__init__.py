"""Where results go: mask files and overlay video."""
