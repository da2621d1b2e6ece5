"""The examples on the manual's page about the library."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
# Each one's code, and what the page says that it prints.
EXAMPLES = re.findall(r"```python\n([^`]*)```\n(?:\n```text\n([^`]*)```)?", PAGE)
BOT = next(code for code, _ in EXAMPLES if "def play(" in code)
FOR_ANY_BOARD = [(code, shown) for code, shown in EXAMPLES if shown and "copy" not in code]
