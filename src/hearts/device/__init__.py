"""The door of the static site. It runs in a browser's worker, with `web/src/device` around it."""
