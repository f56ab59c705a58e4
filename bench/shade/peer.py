"""Casts one ray for each [latitude, longitude, milliseconds] on standard input: peer.py BUILDINGS TERRAIN

Prints whether the sun reaches each, or null within a footprint. It shares no code with Forage, reads the files
itself, and guesses a missing height its own way: from the levels, or else the median of the five nearest.
"""

import gzip
import json
import sys

import numpy as np
import pandas as pd
import pvlib
import rasterio
import shapely
from rasterio.warp import transform
from scipy.ndimage import map_coordinates
from scipy.spatial import KDTree

RAY_METERS = 6000
METERS_PER_LEVEL = 3

latitudes, longitudes, milliseconds = np.array(json.load(sys.stdin)).T
LOCAL = f"+proj=aeqd +lat_0={latitudes.mean()} +lon_0={longitudes.mean()} +datum=WGS84"


def to_meters(longitudes, latitudes):
    return np.column_stack(transform("EPSG:4326", LOCAL, longitudes, latitudes))


with rasterio.open(sys.argv[2]) as terrain:
    grid = terrain.read(1, masked=True).astype(float).filled(np.nan)
    terrain_crs, to_pixels = terrain.crs, ~terrain.transform


def ground_at(places):
    columns, rows = to_pixels * tuple(np.array(transform(LOCAL, terrain_crs, *places.T)))
    return map_coordinates(grid, [rows - 0.5, columns - 0.5], order=1, cval=np.nan)


def height_of(tags):
    if "height" in tags:
        return float(tags["height"].split(";")[0].removesuffix("m"))
    return METERS_PER_LEVEL * (float(tags.get("building:levels", "nan")) + float(tags.get("roof:levels", 0)))


elements = json.load(gzip.open(sys.argv[1]))["elements"]
nodes = [element for element in elements if element["type"] == "node"]
corners = dict(zip((n["id"] for n in nodes), to_meters([n["lon"] for n in nodes], [n["lat"] for n in nodes])))
ways = [e for e in elements if e["type"] == "way" and e["tags"]["building"] not in ("roof", "no")]
ways = [way for way in ways if way["tags"].get("location") != "underground"]
rings = [np.array([corners[node] for node in way["nodes"]]) for way in ways]
footprints = shapely.make_valid([shapely.Polygon(ring) for ring in rings])
heights = np.array([height_of(way["tags"]) for way in ways])
centers = shapely.get_coordinates(shapely.centroid(footprints))
known = heights > 0
heights[~known] = np.median(heights[known][KDTree(centers[known]).query(centers[~known], 5)[1]], axis=1)
roofs = heights + [ground_at(ring).min() for ring in rings]
tree = shapely.STRtree(footprints)

times = pd.to_datetime(milliseconds, unit="ms", utc=True)
sun = pvlib.solarposition.spa_python(times, latitudes, longitudes)
steps = np.geomspace(5, RAY_METERS, 300)


def is_sunlit(place, azimuth, altitude):
    here = shapely.Point(place)
    if tree.query(here, predicate="within").size:
        return None
    direction, slope = np.array([np.sin(azimuth), np.cos(azimuth)]), np.tan(altitude)
    ground = ground_at(place[None])[0]
    ray = shapely.LineString([place, place + RAY_METERS * direction])
    met = tree.query(ray, predicate="intersects")
    meters = shapely.distance(here, shapely.intersection(ray, footprints[met]))
    if slope <= 0 or np.any(roofs[met] > ground + slope * meters):
        return False
    return not np.any(ground_at(place + steps[:, None] * direction) > ground + slope * steps)


angles = np.radians(sun[["azimuth", "apparent_elevation"]].to_numpy())
print(json.dumps([is_sunlit(place, *angle) for place, angle in zip(to_meters(longitudes, latitudes), angles)]))
