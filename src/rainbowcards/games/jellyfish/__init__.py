"""Rainbow Jellyfish, after Duhová medúza (Tentacolor) by Davide Panizza, published by LOKI."""
