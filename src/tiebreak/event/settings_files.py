"""A settings file, such as house rules: TOML text checked against a pydantic model, and refused in plain words.

pydantic is slow to load, so import this module only once such a file is given.
"""

import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from typing import Annotated, Any, Self, TypeVar, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from tiebreak.event.numbers import as_number
from tiebreak.messages.errors import InputError, OptionError, choose
from tiebreak.messages.figures import Number
from tiebreak.messages.words import quoted, suggestion, without_controls

_LONGEST_REASON = 120  # characters of the TOML parser's own message
# By pydantic's type of error.
_WRONG_KIND = {
    "string_type": "{key} must be text in quotation marks.",
    "bool_type": "{key} must be true or false.",
    "int_type": "{key} must be a whole number.",
    "list_type": "{key} must be a list in brackets.",
    "missing": "{key} is missing.",
}


class Table(BaseModel):
    """A table of a settings file. A required key's `description` is what to say when the key is missing."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)
    _written: dict[str, Any] = PrivateAttr(default_factory=dict)

    @model_validator(mode="wrap")
    @classmethod
    def _keep_written(cls, written: Any, validate: Callable[[Any], Self]) -> Self:
        table = validate(written)
        table._written = written
        return table

    @property
    def written(self) -> Mapping[str, Any]:
        """The values as the file has them, in its order."""
        return self._written

    @property
    def stated(self) -> dict[str, Any]:
        """The checked values of the keys that the file has, in its order."""
        return {key: getattr(self, key) for key in self._written}


class SettingsFile(Table):
    version: int = Field(ge=1)


File = TypeVar("File", bound=SettingsFile)


def read_by(read: Callable[[Any, str], object]) -> PlainValidator:
    """For `Annotated`: a function of a value and its key reads the value, or refuses it in its own words."""

    def validate(value: object, info: ValidationInfo) -> object:
        try:
            return read(value, info.field_name or "")
        except (InputError, OptionError) as error:
            raise ValueError(str(error)) from None

    return PlainValidator(validate)


def one_of(options: type[StrEnum]) -> PlainValidator:
    """For `Annotated`: one of these words, whatever its case and separators."""
    return read_by(lambda value, key: options(choose(str(value), options, key)))


Text = Annotated[str, AfterValidator(without_controls)]
ExactNumber = Annotated[Number, read_by(as_number)]


@contextmanager
def faults_in(called: str, field: str) -> Iterator[None]:
    """Make each refusal name the file, such as "the house rules", and the option that gave it."""
    try:
        yield
    except (InputError, OptionError) as error:
        raise InputError(f"In {called}: {error}", field) from None


def read_settings(text: str, model: type[File], newest: int) -> File:
    """`newest` is the last format version that can be read. A decimal reaches the model as text, and so stays exact."""
    try:
        written = tomllib.loads(text, parse_float=lambda decimal: decimal.replace("_", ""))
        version = written.get("version")
        if type(version) is int and version > newest:
            raise InputError(f"format version {version} needs a newer release of tiebreak.")
        return model.model_validate(written)
    except ValidationError as error:
        # A misspelt key is also a missing one, and the spelling is what to mend.
        fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        if fault["loc"] == ("version",):
            raise InputError(f"the first line must be `version = {newest}`.") from None
        raise InputError(_in_plain_words(fault, model, written)) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"the text is not valid TOML: {str(error)[:_LONGEST_REASON]}.") from None


def _in_plain_words(fault: Mapping[str, Any], file: type[Table], written: Any) -> str:
    """One of a list of tables is named first, by its `name` or its number: "category 'Open': ..."."""
    path = list(fault["loc"])
    while path and isinstance(path[-1], int):  # an item of a list goes by the list's key
        path.pop()
    key = path.pop() if path else ""
    table, heading, which = file, "", ""
    for step in path:
        if isinstance(step, int):
            written = written[step]
            which += f"{heading} {quoted(written['name']) if written.get('name') else step + 1}: "
            heading = ""
        elif step in (inner := _tables_in(table)):
            table, heading, written = inner[step], step, written.get(step, {})
        else:  # what follows is pydantic's name for one kind in a union
            key = step
            break
    if fault["type"] == "extra_forbidden":
        where, keys = f" in [{heading}]" if heading else "", ", ".join(table.model_fields)
        return f"{which}unknown key {quoted(key)}{where}.{_hint(key, table, file)} The keys are {keys}."
    if fault["type"] == "value_error":
        return f"{which}{fault['ctx']['error']}"
    if fault["type"] == "missing" and (wanted := table.model_fields[key].description):
        return which + wanted
    if fault["type"] in ("model_type", "list_type") and key in _tables_in(table):
        wanted = f"a list of tables, each headed [[{key}]]" if _is_repeated(table, key) else f"a table, headed [{key}]"
        return f"{which}{key} must be {wanted}."
    return which + _WRONG_KIND.get(fault["type"], "{key}: {reason}.").format(key=key, reason=fault["msg"])


def _hint(key: str, table: type[Table], file: type[Table]) -> str:
    if key in file.model_fields:
        return " It belongs above the first table."
    for heading, other in _tables_in(file).items():
        if key in other.model_fields:
            return f" It belongs under {f'a [[{heading}]]' if _is_repeated(file, heading) else f'[{heading}]'}."
    return suggestion(key, table.model_fields)


def _is_repeated(table: type[Table], key: str) -> bool:
    return get_origin(table.model_fields[key].annotation) is list


def _tables_in(table: type[Table]) -> dict[str, type[Table]]:
    """By key, the model of each table, or list of tables, inside this one."""
    return {key: inner for key, field in table.model_fields.items() for inner in _tables_among([field.annotation])}


def _tables_among(kinds: Iterable[object]) -> Iterator[type[Table]]:
    for kind in kinds:
        if isinstance(kind, type) and issubclass(kind, Table):
            yield kind
        yield from _tables_among(get_args(kind))
