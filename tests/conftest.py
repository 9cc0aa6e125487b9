import gc


def pytest_collection_finish():
    """As in the command: a check makes many small objects and few cycles."""
    gc.freeze()
    gc.set_threshold(50_000)
