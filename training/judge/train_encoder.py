"""Tunes the evidence encoder, so that a claim's vector lies near those of the passages that bear on it.

Usage: python training/judge/train_encoder.py BASE WORK
BASE is the multilingual encoder's folder. Writes WORK/evidence-encoder.safetensors.
"""

import json
import random
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import torch
from networks import WIDTH, Network, Weights, bert
from safetensors.torch import load_file
from torch.nn import functional as F

sys.path.insert(0, str(Path(__file__).parent.parent / "questions"))
from fitting import SEED, draw, fit, load_tokenizer, save  # noqa: E402

NETWORK = Network(bert, "", layers=12, frozen_layers=2, padding_id=1, epsilon=1e-12)
START, END = 0, 2
MOST_TOKENS = 64
PAIRS_PER_BATCH = 48
# So many of a batch's claims also bring a passage that was read and found unrelated.
NEAR_MISSES_PER_BATCH = 12
TEXTS_PER_PASS = 36
SHARPNESS = 20


def train(weights: Weights, tokenize: Callable[[str], list[int]], pairs: list[dict], stage: dict, chance: random.Random) -> None:
    bearing, unrelated, drawn = defaultdict(set), defaultdict(list), []
    for pair in pairs:
        # An element and the questions made from it bear on the same passages.
        subject = pair.get("element", pair["claim"])
        if pair["label"] == "U":
            unrelated[subject].append(pair["passage"])
            continue
        bearing[subject].add(pair["passage"])
        share = next(share for prefix, share in stage["shares"].items() if pair["source"].startswith(prefix))
        drawn += draw([(subject, pair["claim"], pair["passage"])], share * (1 if pair["label"] == "S" else stage["notStating"]), chance)
    chance.shuffle(drawn)

    def encode(texts: list[str]) -> torch.Tensor:
        rows = [[START, *tokenize(text)[:MOST_TOKENS], END] for text in texts]
        order = sorted(range(len(rows)), key=lambda at: len(rows[at]))
        means = torch.zeros(len(rows), WIDTH)
        for start in range(0, len(order), TEXTS_PER_PASS):
            alike = order[start : start + TEXTS_PER_PASS]
            means[alike] = NETWORK.pool(weights, [rows[at] for at in alike])
        return F.normalize(means)

    def loss_of(batch: list[tuple[str, str, str]]) -> torch.Tensor:
        subjects, claims, passages = map(list, zip(*batch))
        passages += [chance.choice(unrelated[subject]) for subject in subjects if unrelated[subject]][:NEAR_MISSES_PER_BATCH]
        asked, offered = encode(claims + passages).split([len(claims), len(passages)])
        is_also_right = torch.tensor([[at != row and passage in bearing[subject] for at, passage in enumerate(passages)] for row, subject in enumerate(subjects)])
        scores = (SHARPNESS * asked @ offered.T).masked_fill(is_also_right, -1e4)
        own = torch.arange(len(claims))
        # A review looks for a passage's claims, and a questionnaire for a claim's passages.
        return (F.cross_entropy(scores, own) + F.cross_entropy(scores[:, own].T, own)) / 2

    batches = [drawn[at : at + PAIRS_PER_BATCH] for at in range(0, len(drawn), PAIRS_PER_BATCH)]
    fit(NETWORK, weights, batches, loss_of, stage["rate"], {})


def main(base: Path, work: Path) -> None:
    torch.manual_seed(SEED)
    tokenize = load_tokenizer(base / "tokenizer.json")
    published = load_file(base / "model.safetensors")
    weights = {name: each for name, each in published.items() if name.startswith(("embeddings.", "encoder.")) and each.is_floating_point()}
    pairs = [pair for pair in map(json.loads, (work / "pairs.jsonl").open()) if "keptAside" not in pair]
    for number, stage in enumerate(json.loads((Path(__file__).parent / "stages.json").read_text())["evidence-encoder"], 1):
        path = work / f"evidence-encoder-{number}.safetensors"
        if path.exists():
            weights |= {name: tensor.clone() for name, tensor in load_file(path).items()}
            continue
        train(weights, tokenize, pairs, stage, random.Random(SEED + number))
        save(weights, path)
    save(weights, work / "evidence-encoder.safetensors")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
