"""One SQLite file: the log, which only grows, and the tables that are derived from it."""
