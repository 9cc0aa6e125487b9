"""Staging: from what a story states to a deal and legal moves that lead there."""
