"""All of a person's data in one file, and merging such a file into another place."""
