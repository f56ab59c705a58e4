"""What one would write by hand: read one known layout, keep the rows in a box, store them once by id.

The SQLite peers store as Forage does: with an index of photographers, as upserts, and in batches that are each durable.
DuckDB only copies, in one transaction. None checks a field, converts a time or calls a service.
"""
import bz2
import csv
import gzip
import json
import os
import resource
import sqlite3
import sys
from itertools import islice
from urllib.parse import unquote_plus

peer, path, store, bbox = sys.argv[1:]
west, south, east, north = map(float, bbox.split(","))


def csv_rows():
    for row in csv.DictReader(open(path, newline="")):
        yield row["photo_id"], row["user_id"], float(row["latitude"]), float(row["longitude"]), row["taken_time"], row["tags"]


def yfcc_rows(opener):
    for line in opener(path, "rt"):
        cells = line.split("\t")
        if cells[12] and is_inside(float(cells[13]), float(cells[12])):
            yield cells[1], cells[3], float(cells[13]), float(cells[12]), cells[5], unquote_plus(cells[10])


def exif_rows():
    from PIL import Image

    for name in os.listdir(path):
        exif = Image.open(os.path.join(path, name)).getexif()
        gps = exif.get_ifd(0x8825)
        latitude, longitude = (
            sum(float(part) / 60**place for place, part in enumerate(gps[tag])) * (-1 if gps[tag - 1] in "SW" else 1)
            for tag in (2, 4)
        )
        yield name, "me", latitude, longitude, exif.get_ifd(0x8769)[0x9003], ""


def is_inside(latitude, longitude):
    return south <= latitude <= north and west <= longitude <= east


def into_sqlite(rows):
    database = sqlite3.connect(store)
    database.executescript("""
        PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
        PRAGMA cache_size = -32000; PRAGMA wal_autocheckpoint = 4000;
        CREATE TABLE photos (site, source, id, user, latitude, longitude, taken, tags, PRIMARY KEY (site, id, source));
        CREATE INDEX photos_by_user ON photos (user);""")
    upsert = """INSERT INTO photos VALUES ('bench', 'bench', ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET latitude = excluded.latitude, longitude = excluded.longitude, taken = excluded.taken, tags = excluded.tags
        WHERE user = excluded.user"""
    inside = (row for row in rows if is_inside(row[2], row[3]))
    while batch := list(islice(inside, 5000)):
        with database:
            database.executemany(upsert, batch)
    return database.total_changes


def into_duckdb(select):
    import duckdb

    with duckdb.connect(store) as database:
        database.execute("CREATE TABLE photos (id TEXT PRIMARY KEY, owner TEXT, y DOUBLE, x DOUBLE, taken TEXT, tags TEXT)")
        return database.execute(
            f"INSERT OR IGNORE INTO photos FROM ({select}) AS row(id, owner, y, x, taken, tags) "
            "WHERE y BETWEEN ? AND ? AND x BETWEEN ? AND ?",
            [path, south, north, west, east],
        ).fetchone()[0]


PEERS = {
    "python-csv": lambda: into_sqlite(csv_rows()),
    "python-yfcc": lambda: into_sqlite(yfcc_rows(open)),
    "python-yfcc-gzip": lambda: into_sqlite(yfcc_rows(gzip.open)),
    "python-yfcc-bzip2": lambda: into_sqlite(yfcc_rows(bz2.open)),
    "pillow-exif": lambda: into_sqlite(exif_rows()),
    "duckdb-parquet": lambda: into_duckdb("SELECT photo_id, user_id, latitude, longitude, taken_time, tags FROM read_parquet(?)"),
    "duckdb-csv": lambda: into_duckdb("SELECT photo_id, user_id, latitude, longitude, taken_time, tags FROM read_csv(?)"),
    "duckdb-json": lambda: into_duckdb("SELECT id, owner, latitude, longitude, datetaken, tags FROM read_json(?)"),
    "duckdb-yfcc": lambda: into_duckdb(
        "SELECT column01, column03, column13, column12, column05, url_decode(column10) "
        "FROM read_csv(?, header = false, delim = '\t', quote = '')"
    ),
}

stored = PEERS[peer]()
usage = resource.getrusage(resource.RUSAGE_SELF)
# From /proc, because getrusage also counts the parent's memory at the fork.
peak_kilobytes = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
print(json.dumps({"storedCount": stored, "cpuSeconds": usage.ru_utime + usage.ru_stime, "peakMegabytes": peak_kilobytes / 1024}))
