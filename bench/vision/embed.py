"""Forage's recipe with Pillow, scikit-image and ONNX Runtime.

"usual" calls SLIC with its default iterations on the network's input; "lean" takes all of Forage's shortcuts.
"""
import hashlib, io, json, pathlib, sqlite3, sys, time

import numpy as np
import onnxruntime
from PIL import Image, ImageOps
from skimage.segmentation import slic

folder = pathlib.Path(sys.argv[1])
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
session = onnxruntime.InferenceSession(str(folder / "network.onnx"), options)
database = sqlite3.connect(folder / f"{sys.argv[2]}.sqlite")
database.executescript(
    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE images (id PRIMARY KEY, jpeg, patches, concepts)"
)
MEAN, DEVIATION = np.float32([0.485, 0.456, 0.406]), np.float32([0.229, 0.224, 0.225])
CELLS = (np.arange(112)[:, None] // 8 * 14 + np.arange(112) // 8).ravel()
SIGNS = np.random.default_rng(1).choice(np.float32([-1, 1]), (4096, 1))


def superpixels(square):
    if sys.argv[2] == "usual":
        return slic(np.asarray(square), 64, 20, start_label=0)[::2, ::2]
    return slic(np.asarray(square.reduce(2)), 64, 20, max_num_iter=5, enforce_connectivity=False, start_label=0)


def embed(file):
    thumbnail = ImageOps.exif_transpose(Image.open(io.BytesIO(file))).convert("RGB")
    thumbnail.thumbnail((320, 320))
    jpeg = io.BytesIO()
    thumbnail.save(jpeg, "JPEG", quality=85)
    square = Image.open(jpeg).resize((224, 224), Image.BICUBIC)
    planes = ((np.asarray(square, np.float32) / 255 - MEAN) / DEVIATION).transpose(2, 0, 1)
    features, logits = session.run(["features", "logits"], {"image": planes[None]})

    labels = superpixels(square)
    overlaps = np.bincount(labels.ravel() * 196 + CELLS, minlength=(labels.max() + 1) * 196).reshape(-1, 196)
    cells = features.reshape(-1, 196) * SIGNS[: features.shape[1]]
    cells = np.pad(cells, ((0, -len(cells) % 128), (0, 0))).reshape(-1, 128, 196).sum(0)
    patches = overlaps[overlaps.sum(1) >= 49].astype(np.float32) @ cells.T
    patches = np.clip(np.rint(240 * patches / np.linalg.norm(patches, axis=1, keepdims=True)), -127, 127)
    odds = np.exp(logits[0] - logits.max())
    concepts = [[int(best), float(odds[best] / odds.sum())] for best in np.argsort(-odds)[:5]]
    return hashlib.sha256(file).hexdigest(), jpeg.getvalue(), patches.astype(np.int8).tobytes(), json.dumps(concepts)


files = [path.read_bytes() for path in folder.glob("*.jpg")]
for file in files[:20]:
    embed(file)
start, start_cpu = time.perf_counter(), time.process_time()
for file in files:
    with database:
        database.execute("INSERT OR IGNORE INTO images VALUES (?, ?, ?, ?)", embed(file))
print(json.dumps({"seconds": time.perf_counter() - start, "cpuSeconds": time.process_time() - start_cpu}))
