"""The engine's one error."""


class RuleError(ValueError):
    """The rules forbid what was asked. The message says why, and nothing has changed."""


def require(condition: object, why: str) -> None:
    if not condition:
        raise RuleError(why)
