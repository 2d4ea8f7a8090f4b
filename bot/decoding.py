"""Read a control back from its id. This is apart from `controls`, as workers load no pydantic."""

from dataclasses import fields
from urllib.parse import unquote

from pydantic import TypeAdapter, ValidationError

from bot.controls import Control

_KINDS = {kind.action: kind for kind in Control.__subclasses__()}
_VALIDATORS = {action: TypeAdapter(kind) for action, kind in _KINDS.items()}


def decode(id: str) -> Control | None:
    """The control with this id, or None if there is no such control.

    >>> from bot.controls import Command
    >>> decode("form:solve::%3A") == Command("solve", wall=":")
    True
    """
    action, *texts = id.split(":")
    kind = _KINDS.get(action)
    if kind is None:
        return None
    values = {f.name: unquote(text) for f, text in zip(fields(kind), texts, strict=False) if text}
    try:
        return _VALIDATORS[action].validate_python(values)
    except ValidationError:
        return None
