"""Scenarios: the vocabulary of steps, and feature files read into stories."""
