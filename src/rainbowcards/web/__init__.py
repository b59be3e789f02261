"""Routes, templates, styles and scripts: all that the server and the offline app have in common."""
