"""A rulebook for any ruleset: text files → wording → a document → Markdown or HTML."""
