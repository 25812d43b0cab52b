"""Compiles the game and the part of the standard library it needs.

This runs inside Pyodide, because bytecode only suits the Python that wrote it.
"""

import ast
import dataclasses
import importlib.util
import json
import marshal
import re
import sys
from collections.abc import Iterable, Iterator
from encodings import normalize_encoding
from encodings.aliases import aliases
from pathlib import Path, PurePath
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

# The library reaches these only from help(), debuggers, self-tests and features that a browser
# lacks. Following those imports would bring in nearly all of it.
LEFT_OUT = re.compile(
    r"(_pydatetime|_pyio|_pyrepl|argparse|ctypes|doctest|email|getopt|gettext|multiprocessing|pdb"
    r"|pydoc|sqlite3|tarfile|unittest|xml|asyncio\.windows_\w+|concurrent\.interpreters"
    r"|concurrent\.futures\.(interpreter|process)|importlib\.metadata|urllib\.request)\b"
)
# No import statement shows these: Pyodide loads the first lot as it starts, and C code the rest.
LOADED_AT_START = frozenset(sys.modules)
IMPORTED_FROM_C = {"_pylong", "_strptime", "encodings.cp437", "encodings.unicode_escape"}
UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_library(stock_zip: str, out: str) -> None:
    """Write the whole library as bytecode, and what each of its modules imports."""
    compiled, imports = {}, {}
    with ZipFile(stock_zip) as stock:
        for name in stock.namelist():
            path = PurePath(name)
            if path.suffix == ".py" and not LEFT_OUT.match(module_name(path)):
                tree = ast.parse(stock.read(name), name)
                compiled[f"{name}c"] = bytecode(tree, path)
                imports[module_name(path)] = sorted(set(imported_by(tree, path)))
    write_zip(Path(out, "library.zip"), compiled)
    Path(out, "imports.json").write_text(json.dumps(imports))


def pack(game: str, library: str, out: str) -> None:
    """Write game.zip from a folder of sources, and stdlib.zip with all that they can import."""
    files, wanted = {}, set[str]()
    for file in filter(Path.is_file, Path(game).rglob("*")):
        path = file.relative_to(game)
        if path.suffix == ".py":
            tree = ast.parse(file.read_bytes(), path)
            files[f"{path}c"] = bytecode(tree, path)
            wanted.update(imported_by(tree, path), codecs_named_in(tree))
        else:
            files[str(path)] = file.read_bytes()
    if refused := sorted(filter(LEFT_OUT.match, wanted)):
        raise ImportError(f"the page imports {refused[0]}, which LEFT_OUT keeps from the browser")

    files["dataclasses.marshal"] = marshal.dumps(dataclass_methods(game))
    write_zip(Path(out, "game.zip"), files)
    write_zip(Path(out, "stdlib.zip"), trimmed(Path(library), wanted))


def dataclass_methods(game: str) -> dict[str, CodeType]:
    """The code that `dataclasses` writes for the game's classes, by its source."""
    compiled = {}

    def record(source: str, *scopes: dict[str, object]) -> None:
        compiled[source] = compile(source, "<string>", "exec")
        exec(compiled[source], *scopes)

    vars(dataclasses)["exec"] = record
    sys.path.insert(0, game)
    sys.dont_write_bytecode = True
    for file in sorted(Path(game, "ginrummy").rglob("*.py")):
        importlib.import_module(module_name(file.relative_to(game)))
    return compiled


def trimmed(library: Path, wanted: set[str]) -> dict[str, bytes]:
    imports: dict[str, list[str]] = json.loads((library / "imports.json").read_text())
    # json.loads may pick any of these.
    utf_codecs = {module for module in imports if module.startswith("encodings.utf_")}
    needed = reachable(wanted | utf_codecs | LOADED_AT_START | IMPORTED_FROM_C, imports)
    with ZipFile(library / "library.zip") as whole:
        names = [name for name in whole.namelist() if module_name(PurePath(name)) in needed]
        return {name: whole.read(name) for name in names}


def reachable(roots: Iterable[str], imports: dict[str, list[str]]) -> set[str]:
    found, waiting = set(), list(roots)
    while waiting:
        module = waiting.pop()
        if module and module not in found:
            found.add(module)
            package, _, _ = module.rpartition(".")
            waiting += [package, *imports.get(module, [])]
    return found


def imported_by(node: ast.AST, path: PurePath) -> Iterator[str]:
    """Every name that may be a module imported under `node`, inside functions too."""
    match node:
        case ast.Import(names):
            yield from (alias.name for alias in names)
        case ast.ImportFrom(module, names, level):
            package = ".".join(path.parent.parts)
            base = importlib.util.resolve_name("." * level + (module or ""), package)
            yield base
            yield from (f"{base}.{alias.name}" for alias in names)
        case ast.expr():
            pass  # No import hides in an expression, and they are most of the tree.
        case _:
            for child in ast.iter_child_nodes(node):
                yield from imported_by(child, path)


def codecs_named_in(tree: ast.AST) -> Iterator[str]:
    """Take each one-word string for the name of a codec. Those that aren't match no module."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            name = normalize_encoding(node.value.lower())
            yield f"encodings.{aliases.get(name, name)}"


def module_name(path: PurePath) -> str:
    return ".".join(path.with_suffix("").parts).removesuffix(".__init__")


def bytecode(tree: ast.Module, path: PurePath) -> bytes:
    """The contents of a .pyc file. The library loses its docstrings and assertions."""
    optimize = 2 if module_name(path).partition(".")[0] in sys.stdlib_module_names else 0
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    return UNCHECKED_PYC_HEADER + marshal.dumps(code)


def write_zip(path: Path, files: dict[str, bytes]) -> None:
    """The same files give the same bytes, so that browsers keep the copy they have."""
    with ZipFile(path, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
