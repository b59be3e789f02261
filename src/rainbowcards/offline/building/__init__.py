"""Making the folder of static files that is the offline app."""
