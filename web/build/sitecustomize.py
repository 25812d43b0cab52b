"""Goes into the browser's standard library, where Python runs it before anything else."""

import zipimport

_read_module = zipimport._get_module_code  # type: ignore[attr-defined]
_modules: dict[tuple[str, str], object] = {}


def _read_module_once(importer: zipimport.zipimporter, name: str) -> object:
    """zipimport unpacks each module twice: to learn its file name, and again to run it."""
    key = importer.archive, name
    if key not in _modules:
        _modules[key] = _read_module(importer, name)
    return _modules[key]


zipimport._get_module_code = _read_module_once  # type: ignore[attr-defined]
