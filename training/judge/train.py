"""Fine-tunes one judge on the pairs that build-pairs.ts wrote.

Usage: python training/judge/train.py JUDGE BASE.safetensors WORK
Each stage starts from the one before and writes WORK/JUDGE-N.safetensors. A stage that exists is not run again.
"""

import json
import random
import sys
import time
from collections import Counter
from pathlib import Path

import torch
from networks import NETWORKS, WIDTH, AdaptedNetwork, Network, Weights
from safetensors.torch import load_file, save_file
from torch.nn import functional as F

SEED = 7
LABELS = "SPFCU"
BATCH_TOKENS = 1400
HEAD_RATE = 1e-3
PAIRS_FOR_TEMPERATURE = 900
RANK = 16

Pair = dict


def ids_of(pairs: list[Pair]) -> list[list[int]]:
    return [pair["ids"] for pair in pairs]


def labels_of(pairs: list[Pair]) -> torch.Tensor:
    return torch.tensor([LABELS.index(pair["label"]) for pair in pairs])


def layer_of(name: str) -> int:
    return int(name.split(".")[2]) if name.startswith("encoder.layer.") else -1


def adapt(network: Network, published: Weights) -> Weights:
    weights = {name: tensor.float() for name, tensor in published.items() if tensor.is_floating_point()}
    for name in [name.removesuffix(".weight") for name in weights if name.endswith(("_proj.weight", "dense.weight"))]:
        outputs, inputs = weights[f"{name}.weight"].shape
        if layer_of(name) >= 0:
            weights[f"{name}.weight"] = weights[f"{name}.weight"].bfloat16()
        if not 0 <= layer_of(name) < network.frozen_layers:
            weights |= {f"{name}.down": torch.randn(RANK, inputs) * inputs**-0.5, f"{name}.up": torch.zeros(outputs, RANK)}
    # The published head tells entailment from the rest, which is a start on telling S and P from F, C and U.
    entailed, neutral, *contradicted = weights["classifier.weight"]
    head = torch.tensor([0.3, 0.1, 0, -0.1, 0])[:, None] * (entailed - neutral)
    if contradicted:
        head[LABELS.index("C")] = 0.3 * (contradicted[0] - neutral)
    return weights | {"head.weight": head + 0.005 * torch.randn_like(head), "head.bias": torch.zeros(len(LABELS))}


def is_trained(network: Network, name: str) -> bool:
    if isinstance(network, AdaptedNetwork):
        return name.endswith((".down", ".up"))
    return layer_of(name) >= network.frozen_layers


def is_saved(network: Network, name: str) -> bool:
    if isinstance(network, AdaptedNetwork):
        return is_trained(network, name) or name.startswith(("head.", "temperature"))
    return "word_embeddings" not in name


def read_pairs(judge: str, work: Path) -> list[Pair]:
    # A large judge reads again what a small one has read.
    reader = {"large-judge": "english-judge", "large-multilingual-judge": "multilingual-judge"}.get(judge, judge)
    return [
        pair | {"ids": pair["ids"][judge], "isOwn": pair["judge"] == reader}
        for pair in map(json.loads, (work / "pairs.jsonl").open())
    ]


def load_base(network: Network, path: str, pairs: list[Pair]) -> Weights:
    published = {name.removeprefix(network.prefix): tensor for name, tensor in load_file(path).items()}
    if isinstance(network, AdaptedNetwork):
        return adapt(network, published)
    weights = {
        name: tensor
        for name, tensor in published.items()
        if name.startswith(("embeddings.", "encoder.")) and layer_of(name) < network.layers and tensor.is_floating_point()
    }
    # What all pairs share is many times what tells them apart, and would swamp the head's gradients.
    weights["centre"] = network.pool(weights, ids_of(random.Random(SEED).sample(pairs, 64))).mean(0)
    return weights | {"head.weight": 0.02 * torch.randn(len(LABELS), WIDTH), "head.bias": torch.zeros(len(LABELS))}


def batches_of(pairs: list[Pair], chance: random.Random) -> list[list[Pair]]:
    """Of like length, so that little is padding. Few distinct shapes keep the matrix kernels cached."""
    batches: list[list[Pair]] = [[]]
    for pair in sorted(pairs, key=lambda pair: (len(pair["ids"]) // 4, chance.random())):
        if (len(batches[-1]) + 1) * (len(pair["ids"]) // 4 * 4 + 3) > BATCH_TOKENS:
            batches.append([])
        batches[-1].append(pair)
    chance.shuffle(batches)
    return batches


def draw(pairs: list[Pair], stage: dict, chance: random.Random) -> list[Pair]:
    """A source takes the share of the first prefix that fits it: 0.5 draws half its pairs, and 2 draws each twice."""
    drawn = []
    for pair in pairs:
        share = next((share for prefix, share in stage["shares"].items() if pair["source"].startswith(prefix)), 0)
        if pair["label"] == "U":
            share *= stage.get("publishedUnrelated", 1) if pair["source"].startswith("round") else stage["writtenUnrelated"]
        if not pair["isOwn"]:
            share *= stage["otherJudges"]
        drawn += [pair] * (int(share) + (chance.random() < share % 1))
    return drawn


def train(network: Network, weights: Weights, drawn: list[Pair], rate: float, chance: random.Random) -> None:
    head = [weights[name].requires_grad_() for name in ("head.weight", "head.bias")]
    layers = [tensor.requires_grad_() for name, tensor in weights.items() if is_trained(network, name)]
    optimiser = torch.optim.AdamW([{"params": layers}, {"params": head, "lr": HEAD_RATE}], rate, fused=True)
    batches = batches_of(drawn, chance)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.06 * len(batches)), 1, 1.5 * (1 - step / len(batches)))
    )
    print(f"{len(drawn)} pairs in {len(batches)} batches", Counter(pair["label"] for pair in drawn), flush=True)
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        loss = F.cross_entropy(network.logits(weights, ids_of(batch)), labels_of(batch), label_smoothing=0.02)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(head + layers, 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            print(f"batch {step}: loss {sum(losses[-100:]) / 100:.3f}, {time.monotonic() - started:.0f} s", flush=True)


@torch.no_grad()
def fit_temperature(network: Network, weights: Weights, aside: list[Pair]) -> torch.Tensor:
    """Dividing the logits by it makes both judges' chances honest, so that one set of thresholds serves both."""
    batches = batches_of(random.Random(SEED).sample(aside, PAIRS_FOR_TEMPERATURE), random.Random(SEED))
    logits = torch.cat([network.logits(weights, ids_of(batch)) for batch in batches])
    labels = torch.cat([labels_of(batch) for batch in batches])
    loss, temperature = min((F.cross_entropy(logits / (step / 100), labels).item(), step / 100) for step in range(50, 250))
    print(f"kept aside: loss {loss:.3f} at temperature {temperature}", flush=True)
    return torch.tensor([temperature])


def main(judge: str, base: str, work: Path) -> None:
    torch.manual_seed(SEED)
    network = NETWORKS[judge]
    stages = json.loads((Path(__file__).parent / "stages.json").read_text())[judge]
    pairs = read_pairs(judge, work)
    taught = [pair for pair in pairs if "keptAside" not in pair]
    weights = load_base(network, base, taught)
    for number, stage in enumerate(stages, 1):
        path = work / f"{judge}-{number}.safetensors"
        if path.exists():
            weights |= {name: tensor.clone() for name, tensor in load_file(path).items()}
            continue
        chance = random.Random(SEED + number)
        train(network, weights, draw(taught, stage, chance), stage["rate"], chance)
        aside = [pair for pair in pairs if "keptAside" in pair and (pair["isOwn"] or stage["otherJudges"])]
        weights["temperature"] = fit_temperature(network, weights, aside)
        save_file({name: tensor.detach() for name, tensor in weights.items() if is_saved(network, name)}, path)
    last = load_file(work / f"{judge}-{len(stages)}.safetensors")
    if not isinstance(network, AdaptedNetwork):
        # The mean of two stages depends less on what the last one happened to draw.
        before = load_file(work / f"{judge}-{len(stages) - 1}.safetensors")
        last = {name: (before[name] + last[name]) / 2 for name in last}
    save_file(last, work / f"{judge}.safetensors")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
