"""Runs the publisher's SigLIP on the pixels and phrases in a folder, and writes its embeddings beside them."""
import json, pathlib, sys, time

import numpy as np
import safetensors.torch
import torch
import transformers

repository, weights, folder = sys.argv[1], sys.argv[2], pathlib.Path(sys.argv[3])
transformers.logging.set_verbosity_error()
torch.set_num_threads(1)
torch.set_grad_enabled(False)
model = transformers.SiglipModel(transformers.SiglipConfig()).eval()
model.load_state_dict(safetensors.torch.load_file(weights))
tokenizer = transformers.AutoTokenizer.from_pretrained(repository)


def embed_image(rgb):
    pixels = torch.from_numpy(rgb.astype(np.float32) / 127.5 - 1).permute(2, 0, 1)[None]
    return model.vision_model(pixel_values=pixels).pooler_output[0].numpy()


images = np.fromfile(folder / "pixels", np.uint8).reshape(-1, 224, 224, 3)
embed_image(images[0])
start = time.process_time()
np.stack([embed_image(rgb) for rgb in images]).tofile(folder / "images")
milliseconds = 1000 * (time.process_time() - start) / len(images)

phrases = (folder / "phrases.txt").read_text().split("\n")
ids = tokenizer(phrases, padding="max_length", max_length=64, return_tensors="pt").input_ids
model.text_model(input_ids=ids).pooler_output.numpy().tofile(folder / "phrases")

row, column, channel = np.indices((224, 224, 3))
pattern = embed_image((row * (channel + 1) + column * column // 32) % 256)
first = [round(float(value), 5) for value in pattern[:6] / np.linalg.norm(pattern)]
print(json.dumps({"transformers": transformers.__version__, "milliseconds": milliseconds, "pattern": first}))
