"""The rules of Jellyfish, and who sees what. They import the engine and nothing else."""
