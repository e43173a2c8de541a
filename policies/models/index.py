"""What search is built from, kept in the database because processes share no disk."""
