"""What a run found, and the formats that it is written in."""
