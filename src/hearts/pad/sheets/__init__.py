"""Score sheets as files: reading the ones that people keep, and writing a pad out."""
