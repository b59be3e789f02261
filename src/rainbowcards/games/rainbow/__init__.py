"""Rainbow Society, after the competitive game published by Monoblock."""
