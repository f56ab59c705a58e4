"""python plan_walk.py HOST:PORT LAT LON, with stubs generated as docs/clients.md shows."""

import json
import os
import sys

import grpc
from forage.v1 import planner_pb2, planner_pb2_grpc

address, latitude, longitude = sys.argv[1:]

service_config = {
    "loadBalancingConfig": [{"round_robin": {}}],
    "methodConfig": [
        {
            "name": [{"service": "forage.v1.PlannerService"}],
            "retryPolicy": {
                "maxAttempts": 4,
                "initialBackoff": "0.05s",
                "maxBackoff": "1s",
                "backoffMultiplier": 3,
                "retryableStatusCodes": ["UNAVAILABLE"],
            },
        }
    ],
}

with grpc.insecure_channel(f"dns:///{address}", [("grpc.service_config", json.dumps(service_config))]) as channel:
    request = planner_pb2.PlanWalkRequest(
        start={"latitude": float(latitude), "longitude": float(longitude)},
        local_start_time="10:00",
        duration={"seconds": 3600},
    )
    walk = planner_pb2_grpc.PlannerServiceStub(channel).PlanWalk(
        request, timeout=10, metadata=[("authorization", f"Bearer {os.environ.get('FORAGE_TOKEN')}")]
    )

for stop in walk.stops:
    print(stop.spot_id, stop.stay_duration.seconds)
