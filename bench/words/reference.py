"""The publisher's tokens and embeddings for the JSON list of texts on standard input."""
import json
import sys

from sentence_transformers import SentenceTransformer

texts = json.load(sys.stdin)
model = SentenceTransformer(sys.argv[1], device="cpu")
tokens = [model.tokenizer(text, truncation=True, max_length=model.max_seq_length)["input_ids"] for text in texts]
json.dump({"tokens": tokens, "embeddings": model.encode(texts).tolist()}, sys.stdout)
