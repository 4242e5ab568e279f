"""Everything that is kept, in SQLite or PostgreSQL. All SQL is here."""
