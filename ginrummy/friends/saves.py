"""One side of a link game as JSON, for its save slot."""

from ginrummy.friends.invite import Invite
from ginrummy.friends.keys import Keys, hex_field
from ginrummy.friends.message import Message
from ginrummy.friends.side import Side
from ginrummy.friends.table import Table
from ginrummy.records import Json, field, reading


def side_to_json(side: Side) -> Json:
    return {
        "invite": side.invite.fragment,
        "keys": side.keys._asdict(),
        "table": side.table.to_json(),
        "mine": side.mine.to_json(),
        "theirs": side.theirs.to_json() if side.theirs else {},
    }


def side_from_json(data: object) -> Side:
    with reading():
        invite = Invite.parse(field(data, "invite", str))
    keys, theirs = field(data, "keys", dict), field(data, "theirs", dict)
    return Side(
        invite,
        Keys(hex_field(keys, "private"), hex_field(keys, "public")),
        Table.from_json(field(data, "table", dict), invite.rules),
        Message.from_json(field(data, "mine", dict)),
        Message.from_json(theirs) if theirs else None,
    )
