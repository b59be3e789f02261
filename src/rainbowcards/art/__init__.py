"""Cards, characters and scenes as SVG, for screen and paper alike: what all games share."""
