"""Teaching: the lesson, hints, reviews, puzzles and statistics."""
