"""Routes, templates, styles and scripts. Holds no rule of any game."""
