"""Runs timm's own model on the pixels in a folder, and compares its stride-16 map and logits with those beside them."""
import json, pathlib, sys

import numpy as np
import timm
import torch

repository, weights, folder = sys.argv[1:]
model = timm.create_model(repository.split("/")[1], checkpoint_path=weights).eval()
mean, deviation = (np.float32(model.pretrained_cfg[key]) for key in ("mean", "std"))


@torch.no_grad()
def run(rgb):
    image = torch.from_numpy((rgb.astype(np.float32) / 255 - mean) / deviation).permute(2, 0, 1)[None]
    maps = model.forward_intermediates(image, intermediates_only=True)
    features = [found for found in maps if found.shape[-1] == 224 // 16][-1]
    return {"features": features.numpy().ravel(), "logits": model(image).numpy().ravel()}


differences = [
    np.abs(theirs - np.fromfile(path.with_suffix(f".{kind}"), np.float32)).max() / np.abs(theirs).max()
    for path in pathlib.Path(folder).glob("*.rgb")
    for kind, theirs in run(np.fromfile(path, np.uint8).reshape(224, 224, 3)).items()
]
row, column, channel = np.indices((224, 224, 3))
pattern = run((row * (channel + 1) + column * column // 32) % 256)
samples = {
    kind: [round(float(part.sum()), 3) for part in np.split(np.abs(values.astype(np.float64)), 4)]
    for kind, values in pattern.items()
}
print(json.dumps({"timm": timm.__version__, "largestDifference": float(max(differences)), "pattern": samples}))
