"""Judging what is already written down: game records, PTN, score sheets and traces."""
