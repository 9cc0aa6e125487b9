"""From an explanation to a report: the findings, and each clause's status."""
