"""The referee: it judges each step from what the engine did, and goes on from there."""
