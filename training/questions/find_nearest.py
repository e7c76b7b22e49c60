"""Writes WORK/nearest.json: the entries nearest to each entry and to each unanswerable message, as the matcher's rivals.

Usage: python training/questions/find_nearest.py BASE WORK STAGE
"""

import json
import sys
from pathlib import Path

import torch
from examples import read_rows
from fitting import load_tokenizer
from torch.nn import functional as F
from train_encoder import encode, ids_of, load_base, load_stage

base, work = Path(sys.argv[1]), Path(sys.argv[2])
weights = load_base(base)
keys = list(load_stage(weights, work / f"question-encoder-{sys.argv[3]}.safetensors"))
vectors = F.normalize(weights["entries"])
tokenize = load_tokenizer(base / "tokenizer.json")
texts = [text for name, (_, text) in read_rows("intents") if name.startswith(("off-topic", "unknowable"))]
queries = torch.cat([vectors, encode(weights, [ids_of(tokenize, text) for text in texts])[0]]) if texts else vectors
nearest = (queries @ vectors.T).topk(9).indices.tolist()
(work / "nearest.json").write_text(json.dumps({name: [keys[at] for at in row] for name, row in zip(keys + texts, nearest)}))
