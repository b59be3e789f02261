"""The page where a table is set up."""
