import json
from pathlib import Path

import pytest

from caddie_tools.referee.answers import answer

LINES = (Path(__file__).parents[1] / "data" / "referee-cases.jsonl").read_text().splitlines()


@pytest.mark.parametrize("number", range(len(LINES)))
def test_case(number):
    case = json.loads(LINES[number])
    given = answer(case["record"])
    assert {key: given.get(key, "absent") for key in case["answer"]} == case["answer"]
    assert ("error" in given) == ("illegal" in case["answer"])
