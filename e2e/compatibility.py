"""Finds the web features that a file uses and the oldest supported browsers lack, by MDN's data.

Scripts are not typed, so a member counts as missing only if it is named with its owner, as in
`navigator.share`, or if its name is in camel case and every member of that name is missing.
"""

import json
import re
from collections import defaultdict
from functools import cache
from html.parser import HTMLParser

from e2e.harness import ROOT

_OWNERS = {"window": "Window", "document": "Document", "navigator": "Navigator"}


@cache
def _data():
    return json.loads((ROOT / "web/node_modules/@mdn/browser-compat-data/data.json").read_bytes())


@cache
def _oldest():
    stated = dict(re.findall(r'(\w+): "([\d.]+)"', (ROOT / "web/build/browsers.mjs").read_text()))
    on_phones = {"safari_ios": stated["safari"], "chrome_android": stated["chrome"]}
    return {browser: _number(version) for browser, version in (stated | on_phones).items()}


def _number(version):
    return tuple(map(int, re.findall(r"\d+", version))) or (999,)  # "preview" has no number


def _find(*path):
    feature = _data()
    for name in path:
        feature = feature.get(name, {})
    return feature


def _lacking(feature, prefixes=()):
    """The browsers that lack it. `prefixes` are those that it is also written with."""

    def holds(statement, version):
        added, removed = statement["version_added"], statement.get("version_removed")
        is_plain = not (statement.get("flags") or statement.get("alternative_name"))
        in_time = (
            added and _number(added) <= version and not (removed and _number(removed) <= version)
        )
        return in_time and is_plain and statement.get("prefix") in (None, *prefixes)

    def has(browser):
        statements = feature["__compat"]["support"].get(browser, [])
        statements = statements if isinstance(statements, list) else [statements]
        return any(holds(statement, _oldest()[browser]) for statement in statements)

    return [browser for browser in _oldest() if not has(browser)] if "__compat" in feature else []


def _by_name(*trees):
    found = defaultdict(list)
    for tree in trees:
        for name, feature in tree.items():
            if name != "__compat":
                found[name].append(feature)
                for inner, features in _by_name(feature).items():
                    found[inner] += features
    return found


def _lacking_all(features):
    return min(map(_lacking, features), key=len, default=[])


def _faults(verdicts):
    return {name: browsers for name, browsers in verdicts if browsers}


def in_css(text):
    return _faults(_css_verdicts(re.sub(r"/\*.*?\*/|url\(.*?\)|\".*?\"", "", text, flags=re.S)))


def _css_verdicts(text):
    css = _data()["css"]
    types = _by_name(css["types"])
    for name, value in re.findall(r"[{;]\s*([\w-]+)\s*:([^;{}]*)(?=[;}])", text):
        feature = _find("css", "properties", name)
        prefixes = [prefix for prefix in ("-webkit-", "-moz-") if prefix + name in text]
        yield name, _lacking(feature, prefixes)
        for word in re.findall(r"(?<![\w-])[a-z][\w-]*", value):
            yield f"{name}: {word}", _lacking(feature.get(word, {}))
        for function in re.findall(r"([\w-]+)\(", value):
            yield f"{function}()", _lacking_all(types[function])
        for unit in re.findall(r"\d([a-z]+)\b", value):
            yield unit, _lacking(css["types"]["length"].get(unit, {}))
    for selector in re.findall(r"([^{};]*)\{", text):
        if rule := re.match(r"\s*@([\w-]+)", selector):
            yield f"@{rule[1]}", _lacking(_find("css", "at-rules", rule[1]))
            for query in re.findall(r"\(([\w-]+)", selector):
                yield f"@{rule[1]} ({query})", _lacking(_find("css", "at-rules", rule[1], query))
            if "style(" in selector:
                yield (
                    "@container style()",
                    _lacking(
                        _find("css", "at-rules", "container", "style_queries_for_custom_properties")
                    ),
                )
            continue
        for pseudo in re.findall(r":([\w-]+)", selector):
            yield f":{pseudo}", _lacking(_find("css", "selectors", pseudo))


def in_html(text):
    verdicts = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            element = _find("html", "elements", tag)
            verdicts.append((f"<{tag}>", _lacking(element)))
            for name, value in attributes:
                feature = element.get(name) or _find("html", "global_attributes", name)
                verdicts.append((f"<{tag} {name}>", _lacking(feature)))
                choice = feature.get(value) or element.get(f"{name}_{value}", {})
                verdicts.append((f"<{tag} {name}={value}>", _lacking(choice)))

    Reader().feed(text)
    return _faults(verdicts)


@cache
def _interfaces():
    return _data()["api"] | _data()["javascript"]["builtins"]


@cache
def _members():
    found = defaultdict(list)
    for interface in _interfaces().values():
        for name, feature in interface.items():
            found[name.removesuffix("_static")].append(feature)
    return found


def in_script(text, own_names=frozenset()):
    """JavaScript, or Python that calls it. `own_names` are members that the program defines."""
    return _faults(_script_verdicts(text, own_names))


def _script_verdicts(text, own_names):
    interfaces, members = _interfaces(), _members()
    code = re.sub(r'"""[\s\S]*?"""|/\*[\s\S]*?\*/|(?:^|\s)(?:#|//) .*', "", text)
    for event in re.findall(
        r"""(?:\bon\([^"\n]*(?:\("[^"]*"\))?, |Listener\(|listen\()"(\w+)\"""", code
    ):
        yield f"the {event} event", _lacking_all(members[f"{event}_event"])
    code = re.sub(r'(?:has|get)attr\(([\w.]+), "(\w+)"', r"\1.\2", code)
    code = re.sub(r'"[^"\n]*"', '""', code)
    for owner, name in re.findall(r"(?=\b(\w+)\??\.(\w+))", code):
        interface = interfaces.get(_OWNERS.get(owner, owner), {})
        feature = interface.get(f"{name}_static") or interface.get(name)
        if owner == "window":
            feature = feature or interfaces.get(name)
        if feature and (owner in _OWNERS or owner not in own_names):
            yield f"{owner}.{name}", _lacking(feature)
    for name in set(re.findall(r"\.([a-z]+[A-Z]\w*)", code)) - own_names:
        yield f".{name}", _lacking_all(members[name])
    for name in set(re.findall(r"(?<![.\w])([A-Z]\w+|[a-z]\w+(?=\())", code)) - own_names:
        yield name, _lacking(interfaces.get(name) or interfaces["Window"].get(name, {}))
