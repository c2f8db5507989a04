"""Format a Message from the Fluent catalog in `locales`."""

import re
import sys
from collections.abc import Mapping
from functools import cache
from typing import Any, Protocol

from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentType, fluent_number
from fluent.syntax import FluentParser

from mayi.i18n.languages import DEFAULT_LOCALE, LOCALES_DIRECTORY, active_locale

# In Fluent syntax, only a comment or the first line of an entry starts like this in column 0.
_ENTRY_SEPARATOR = re.compile(r"\n(?=#|-?[a-zA-Z][\w-]* *=)")
_REFERENCE = re.compile(r"\{\s*(-?[a-z][\w-]*)")

# The limit guards against hostile catalogs, but also rejects a long parameter, such as a traceback.
resolver.MAX_PART_LENGTH = sys.maxsize


class MessageLike(Protocol):
    """The attributes of a Message, whose module imports this one."""

    @property
    def id(self) -> str: ...
    @property
    def parameters(self) -> Mapping[str, str | int | float | MessageLike]: ...


class CatalogError(Exception):
    """A message id or variable is missing from the catalog. This is a bug, not a user's error."""


class _NestedMessage(FluentType):
    """A parameter that is itself a message. It is formatted on use, in the requested `form`."""

    def __init__(self, catalog: _Catalog, message: MessageLike, form: str) -> None:
        self.catalog, self.message, self.form = catalog, message, form

    def format(self, locale: object) -> str:
        return self.catalog.format_message(self.message, self.form)


def _select_form(value: Any, form: str = "default") -> Any:
    """The catalog's `FORM($card, form: "partitive")`. Plain text is returned as it is."""
    if isinstance(value, _NestedMessage):
        return _NestedMessage(value.catalog, value.message, form)
    return value


class _Catalog:
    """The messages of one locale, with English for any that it lacks.

    Each entry is parsed on first use, as parsing is slow.
    """

    def __init__(self, locale: str) -> None:
        self._bundle = FluentBundle([locale], {"FORM": _select_form}, use_isolating=False)
        self._unparsed_entries = {
            entry.partition("=")[0].rstrip(): entry
            for directory_name in dict.fromkeys([DEFAULT_LOCALE, locale])
            for path in (LOCALES_DIRECTORY / directory_name).glob("*.ftl")
            for entry in _ENTRY_SEPARATOR.split(path.read_text("utf-8-sig"))
        }

    def _load_entry(self, entry_id: str) -> None:
        """Add `entry_id`, and the messages and terms that it references, to the bundle."""
        if source := self._unparsed_entries.get(entry_id):
            for referenced_id in _REFERENCE.findall(source):
                self._load_entry(referenced_id)
            self._bundle.add_resource(FluentParser(with_spans=False).parse(source))
            self._unparsed_entries.pop(entry_id, None)

    def format_message(self, message: MessageLike, form: str = "default") -> str:
        self._load_entry(message.id)
        if not self._bundle.has_message(message.id):
            raise CatalogError(f"the catalog has no entry for {message!r}")
        arguments: dict[str, Any] = {"form": form}
        for name, value in message.parameters.items():
            if isinstance(value, int | float):
                arguments[name] = fluent_number(value, useGrouping=False)
            else:
                arguments[name] = (
                    value if isinstance(value, str) else _NestedMessage(self, value, form)
                )
        pattern = self._bundle.get_message(message.id).value
        assert pattern is not None, f"{message.id} has attributes but no value"
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise CatalogError(f"cannot format {message!r}: {errors}")
        return str(text)


@cache
def _load_catalog(locale: str) -> _Catalog:
    return _Catalog(locale)


def format_message(message: MessageLike, locale: str | None = None) -> str:
    """Return `message` in `locale`. Raise CatalogError if its id or a variable is missing."""
    return _load_catalog(locale or active_locale.get()).format_message(message)
