"""Goes into the browser's standard library, where Python runs it first. It saves start-up time."""

import dataclasses
import marshal
import zipimport
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

_read_module = zipimport._get_module_code  # type: ignore[attr-defined]
_modules: dict[tuple[str, str], object] = {}


def _read_module_once(importer: zipimport.zipimporter, name: str) -> object:
    """zipimport unpacks each module twice: to learn its file name, and again to run it."""
    key = importer.archive, name
    if key not in _modules:
        _modules[key] = _read_module(importer, name)
    return _modules[key]


@cache
def _compiled_by_the_build() -> dict[str, CodeType]:
    compiled: dict[str, CodeType] = marshal.loads(Path("dataclasses.marshal").read_bytes())
    return compiled


def _exec_precompiled(source: str, module: dict[str, Any], scope: dict[str, Any]) -> None:
    """`dataclasses` writes and compiles each class's methods, which the build has done already."""
    ours = module.get("__name__", "").startswith("ginrummy.")
    exec(_compiled_by_the_build().get(source, source) if ours else source, module, scope)


zipimport._get_module_code = _read_module_once  # type: ignore[attr-defined]
vars(dataclasses)["exec"] = _exec_precompiled
