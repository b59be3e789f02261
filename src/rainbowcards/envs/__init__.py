"""Environments for PettingZoo, Gymnasium and OpenSpiel."""
