"""The types of the job's values: what each accepts, and what it says when it does not."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, WithJsonSchema

from .quantities import parse_cpus, parse_duration, parse_size

# Longer names overflow a StatefulSet's revision label, and crash Open MPI 4 as part of a host name.
MAX_NAME_LENGTH = 40
# Linux refuses to start a program with a longer argument or variable.
MAX_TEXT_BYTES = 128_000
VARIABLE_NAME = r"[-._a-zA-Z][-._a-zA-Z0-9]*"

_LABEL = r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?"
_SUBDOMAIN = r"(?=[^/]{1,253}(/|$))[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*"
_WORD = r"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"


def _as_text(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if value is None:
        return ""
    if isinstance(value, dict | list):
        raise ValueError("expected text, but this is YAML structure. Put the value in quotes")
    return (
        value.__fspath__() if hasattr(value, "__fspath__") else str(value) if isinstance(value, int | float) else value
    )


def _passable(text: str) -> str:
    try:
        size = len(text.encode())
    except UnicodeEncodeError:
        raise ValueError("this is not valid UTF-8. Pass such bytes in a file") from None
    if "\0" in text:
        raise ValueError("no program can receive a NUL character. Remove it")
    if size > MAX_TEXT_BYTES:
        raise ValueError(f"{size} bytes is more than Linux passes to a program. Put the text in a file, with `code`")
    return text


def _matching(pattern: str, what: str) -> AfterValidator:
    def check(text: str) -> str:
        if len(text) > 1000 or not re.fullmatch(pattern, text):
            raise ValueError(f"{text[:80]!r} is not {what}")
        return text

    return AfterValidator(check)


def slug(text: str, length: int = MAX_NAME_LENGTH) -> str:
    """The nearest valid job name."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    words = re.sub(r"[^a-z0-9]+", "-", plain.lower()).strip("-")
    return (words if words[:1].isalpha() else f"job-{words}")[:length].rstrip("-")


def room_beside(groups: Iterable[str]) -> int:
    """For a job's name. In its pods' names, a group's takes the place of `worker`."""
    return MAX_NAME_LENGTH - max([0, *(len(group) - len("worker") for group in groups)])


def check_job_name(name: str) -> str:
    if len(name) > MAX_NAME_LENGTH:
        raise ValueError(f"{len(name)} characters is too long for host names. Use at most {MAX_NAME_LENGTH}")
    if not re.fullmatch(r"[a-z]([-a-z0-9]*[a-z0-9])?", name):
        raise ValueError(
            f"{name!r} is not a valid name: use lower-case letters, digits and '-', "
            f"starting with a letter. Try {slug(name)!r}"
        )
    return name


def check_namespace(name: str) -> str:
    if not re.fullmatch(_LABEL, name):
        raise ValueError(f"{name!r} is not a namespace: use lower-case letters, digits and '-'")
    return name


def check_object_name(name: str) -> str:
    if not re.fullmatch(_SUBDOMAIN, name):
        raise ValueError(f"{name[:80]!r} is not a Kubernetes name: use lower-case letters, digits, '-' and '.'")
    return name


def _secret_key(text: str) -> str:
    """What is refused may be the token itself, so it is not shown."""
    if text and (len(text) > 1000 or not re.fullmatch(rf"{_SUBDOMAIN}/[-._a-zA-Z0-9]+", text)):
        raise ValueError(
            "this takes no value, but SECRET/KEY, like hf/token. To send a value, export it and give only its name"
        )
    return text


def _whole_number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"expected a whole number, not {value}")
    return value


def _one_or_many(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _accepting(parse: Callable[[object], Any], *json_types: str) -> tuple[BeforeValidator, WithJsonSchema]:
    return BeforeValidator(parse), WithJsonSchema({"type": list(json_types)})


_scalar, _scalar_schema = _accepting(_as_text, "string", "number", "boolean", "null")
_size, _size_schema = _accepting(parse_size, "string", "integer")
_cpus, _cpus_schema = _accepting(parse_cpus, "string", "number")
_duration, _duration_schema = _accepting(parse_duration, "string", "number")

OneOrMany = BeforeValidator(_one_or_many)
Text = Annotated[str, _scalar, AfterValidator(_passable), _scalar_schema]
Count = Annotated[int, BeforeValidator(_whole_number)]
Size = Annotated[str, _size, _size_schema]
Cpus = Annotated[float, _cpus, _cpus_schema]
Seconds = Annotated[float, _duration, _duration_schema]
JobName = Annotated[str, AfterValidator(check_job_name)]
Namespace = Annotated[str, AfterValidator(check_namespace)]
ObjectName = Annotated[str, AfterValidator(check_object_name)]
Image = Annotated[str, _matching(r"[A-Za-z0-9\[][-A-Za-z0-9_.:/@\[\]]*", "an image: write it like team/train:1")]
AbsolutePath = Annotated[Text, _matching(r"/.*", "an absolute path: start it with /")]
VariableName = Annotated[
    str, _matching(VARIABLE_NAME, "a variable's name: use letters, digits and '_', and no digit first")
]
SecretKey = Annotated[Text, AfterValidator(_secret_key)]
QualifiedName = Annotated[
    str, _matching(rf"({_SUBDOMAIN}/)?{_WORD}", "a valid key: write it like team or example.com/team, in 63 characters")
]
Topology = Annotated[
    str,
    _matching(
        rf"({_SUBDOMAIN}/)?{_WORD}(:required)?", "a node label's key: write it like example.com/rack, or add :required"
    ),
]
LabelValue = Annotated[
    Text, _matching(f"({_WORD})?", "a label's value: use up to 63 letters, digits, '-', '_' and '.', or an annotation")
]
Amount = Annotated[Text, _matching(r"\d+(\.\d+)?([kMGTP]|[KMGTP]i)?", "an amount: write it like 4 or 2Gi")]
