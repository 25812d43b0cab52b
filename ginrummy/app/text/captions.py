"""The short labels under the cards."""

from ginrummy.app.scene import Group, Kind

_NAMES = {Kind.RUN: "Run", Kind.SET: "Set", Kind.DEADWOOD: "Deadwood"}
_WITH_LAY_OFFS = {Kind.RUN: "Run, {many} laid off", Kind.SET: "Set, {many} laid off"}


def name(group: Group) -> str:
    """For a screen reader, which has room for all of it."""
    if group.laid_off:
        return _WITH_LAY_OFFS[group.kind].format(many=len(group.laid_off))
    return _NAMES[group.kind]


def caption(group: Group, counted: bool) -> str:
    """As much as fits under the group. Once `counted`, deadwood shows its points."""
    if group.kind is not Kind.DEADWOOD:
        return name(group) if len(group.cards) > 3 else _NAMES[group.kind]
    if counted:
        return " + ".join(str(card.points) for card in group.cards)
    return name(group) if len(group.cards) > 1 else ""
