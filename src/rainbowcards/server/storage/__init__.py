"""Keeping tables' logs and families' items in SQLite or PostgreSQL. Nothing here knows what they mean."""
