"""The rules of Rainbow, and who sees what. They import the engine and nothing else."""
