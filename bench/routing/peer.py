"""OSRM's foot profile: python peer.py MAP.osm.pbf FOLDER, with [longitude, latitude] pairs as JSON on standard input."""
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import osrm

places = [tuple(place) for place in json.load(sys.stdin)]
package = Path(osrm.__file__).parent
source = shutil.copy(sys.argv[1], Path(sys.argv[2]) / "map.osm.pbf")
network = str(Path(sys.argv[2]) / "map.osrm")


def cpu_seconds():
    return time.process_time() + sum(os.times()[2:4])


start = cpu_seconds()
for step in (["osrm-extract", "-p", package / "share/profiles/foot.lua", source], ["osrm-contract", network]):
    subprocess.run([package / "bin" / step[0], "--threads", "1", *step[1:]], check=True, stdout=subprocess.DEVNULL)
engine = osrm.OSRM(storage_config=network, algorithm="CH", use_shared_memory=False)
engine.Route(osrm.RouteParameters(coordinates=places[:2]))
first_answer = cpu_seconds() - start

tables = []
for _ in range(15):
    start = cpu_seconds()
    engine.Table(osrm.TableParameters(coordinates=places))
    tables.append(cpu_seconds() - start)

distances = engine.Table(osrm.TableParameters(coordinates=places, annotations=["distance"]))["distances"]
meters = [[value if isinstance(value, float) else None for value in row] for row in distances]
json.dump({"firstAnswerSeconds": first_answer, "tableSeconds": sorted(tables)[7], "meters": meters}, sys.stdout)
