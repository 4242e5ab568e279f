"""Makes the weights of `hard` and `master`. See docs/training.md."""
