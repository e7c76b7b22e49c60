"""The training loop that both question models share."""

import random
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer

sys.path.insert(0, str(Path(__file__).parent.parent / "judge"))
from networks import Network, Weights  # noqa: E402

SEED = 7
BATCH_TOKENS = 1500


def load_tokenizer(path: Path) -> Callable[[str], list[int]]:
    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return lambda text: tokenizer.encode(text).ids[1:-1]


def draw(items: list, share: float, chance: random.Random) -> list:
    """A share of 0.5 draws half of them, and 2 draws each twice."""
    return [item for item in items for _ in range(int(share) + (chance.random() < share % 1))]


def batches_of(items: list, shape: Callable[[object], tuple[int, int]], chance: random.Random) -> list[list]:
    """Of like length, so that little is padding. `shape` gives an item's number of texts and their greatest length."""
    batches: list[list] = [[]]
    rows = 0
    for item in sorted(items, key=lambda item: (shape(item)[1] // 3, chance.random())):
        count, length = shape(item)
        if batches[-1] and (rows + count) * length > BATCH_TOKENS:
            batches.append([])
            rows = 0
        batches[-1].append(item)
        rows += count
    chance.shuffle(batches)
    return batches


def fit(network: Network, weights: Weights, batches: list[list], loss_of: Callable, rate: float, heads: dict[str, float]) -> None:
    """`heads` gives the learning rate of each weight outside the layers."""
    tuned = [name for name in weights if name.startswith("encoder.layer.") and int(name.split(".")[2]) >= network.frozen_layers]
    groups = [{"params": [weights[name].requires_grad_() for name in tuned]}]
    groups += [{"params": [weights[name].requires_grad_()], "lr": own} for name, own in heads.items()]
    optimiser = torch.optim.AdamW(groups, rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (0.05 * len(batches)), 1, 1.4 * (1 - step / len(batches)))
    )
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(groups[0]["params"], 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if step % 50 == 0:
            print(f"batch {step} of {len(batches)}: loss {sum(losses[-50:]) / 50:.3f}, {time.monotonic() - started:.0f} s", flush=True)


def save(weights: Weights, path: Path, metadata: dict[str, str] | None = None) -> None:
    kept = {name: tensor.detach().contiguous() for name, tensor in weights.items() if "word_embeddings" not in name}
    save_file(kept, path, metadata)
