"""One side of a link game as JSON, for its save slot."""

from ginrummy.online.agreement import Agreement
from ginrummy.online.invite import Invite
from ginrummy.online.keys import Keys, hex_field
from ginrummy.online.message import Message
from ginrummy.online.side import Side
from ginrummy.records.json_guard import Json, field, reading


def side_to_json(side: Side) -> Json:
    return {
        "invite": side.invite.fragment,
        "keys": side.keys._asdict(),
        "table": side.agreement.to_json(),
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
        Agreement.from_json(field(data, "table", dict), invite.rules),
        Message.from_json(field(data, "mine", dict)),
        Message.from_json(theirs) if theirs else None,
    )
