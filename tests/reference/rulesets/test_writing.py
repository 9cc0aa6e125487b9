import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from spades_ref.ruleset_files.layer import read_file_layer
from spades_ref.ruleset_files.writing import ruleset_yaml

VALUES = {"end.floor": None, "nil.points": 50, "deck.removed": ("2C",), "nil.bag_points": False}


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.text(st.characters(codec="utf-8")))
@example("x\nbags.limit: 1")
@example("x\u2028bags.limit: 1\x85a: b")
@example("no")
@example("1e3")
@example('a" # \\')
@example("a,\u00a0b")
def test_any_text_stays_text(text):
    written = ruleset_yaml(text, "classic", VALUES, {"nil.points": text}, [text], notes=[text])
    assert yaml.safe_load(written)["name"] == text
    layer = read_file_layer(written, "f")
    assert (layer.problems, layer.values) == ([], VALUES)
    assert (layer.texts["name"], layer.notes) == (text.strip(), [text.strip()])
