"""Requests, replies and the ways of reaching an adapter. `connection` is the way in."""
