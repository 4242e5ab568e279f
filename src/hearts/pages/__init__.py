"""The HTML document at each address, for the server and the static site alike."""
