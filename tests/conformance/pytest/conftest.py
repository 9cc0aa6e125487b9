from spades_conformance.scenarios.phrases import match


def pytest_collection_modifyitems(config, items):
    """Of the shipped cases in pytest-bdd, keep each that brings a new file or kind of step."""
    met = set()

    def is_kept(item):
        if item.path.name != "test_shipped_features_in_bdd.py" or config.getoption("whole"):
            return True
        scenario, before = item.callspec.params["case"].scenario, len(met)
        met.add(scenario.place.file)
        met.update(match(each.text, each.is_then, scenario.language)[0] for each in scenario.sentences)
        return len(met) > before

    items[:] = filter(is_kept, items)
