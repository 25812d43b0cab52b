"""Reading a record that another version may have written."""

from collections.abc import Iterable

from ginrummy.records.json_guard import BadRecord, Json, NewerRecord


def completed(data: object, required: Iterable[str], **added: object) -> Json:
    """The record, with the format-1 value of each added field that it lacks.

    Raises NewerRecord if it has a field that is neither required nor added.
    """
    if not isinstance(data, dict):
        raise BadRecord("Part of it is missing or of the wrong kind.")
    for name in data.keys() - {*required, *added}:
        raise NewerRecord(name)
    return added | data
