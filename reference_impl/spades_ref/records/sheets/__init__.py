"""Score sheets as tables keep them: grid → header → rows → games."""
