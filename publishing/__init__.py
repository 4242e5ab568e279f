"""Builds the static site. It runs from a checkout, as `python3 run.py site FOLDER`."""
