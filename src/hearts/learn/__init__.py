"""Getting better: the lesson, puzzles, statistics and challenges."""
