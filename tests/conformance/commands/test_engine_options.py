import pytest

from command_line import invoke


@pytest.mark.parametrize(
    ("words", "code", "output"),
    [
        ("", 0, "No adapter was named"),
        ("--timeout 9 --class small_engines:Keeper", 0, "small_engines:Keeper"),
        ("--engine reference -- node a.js", 2, "name one engine"),
        ("--timeout nan", 2, "above 0"),
        ("--url localhost", 2, "http://"),
        ("--class adapter.py", 2, "FILE.py:CLASS"),
        ("--trace no/such/folder/t.jsonl", 2, "cannot be written"),
    ],
)
def test_the_options_that_name_an_engine(words, code, output):
    result = invoke("doctor", "--no-settings", *words.split())
    assert (result.exit_code, output in result.output) == (code, True), result.output
