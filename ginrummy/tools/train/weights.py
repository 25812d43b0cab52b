"""Writing the file that `walter/network.py` reads."""

import json
from dataclasses import asdict
from pathlib import Path

from ginrummy.walter import network

WEIGHTS = Path(network.__file__).with_name(network.WEIGHTS_FILE)


def save(networks: network.Networks, path: Path) -> None:
    stored = {name: asdict(each) for name, each in networks._asdict().items()}
    path.write_text(json.dumps(stored, separators=(",", ":")) + "\n")
