"""Trains the tagger's head on the features that dump-features.ts wrote.

Usage: python training/train.py FEATURES_FOLDER content/tagger/head.safetensors
A checkpoint is kept in the folder after each epoch, so an interrupted run resumes.
"""

import hashlib
import json
import random
import sys
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import nn

SEED, EPOCHS, WIDTH, CLASSES, BATCH_TOKENS = 7, 5, 160, 5, 1536
# A second, gentler stage adds the "more" shards, mixed with a fresh share of the first stage's text in each epoch.
MORE_EPOCHS, REPLAYED = 3, 0.2
DILATIONS = (1, 2, 4)
IGNORED = -100
PERSON = 1
HELD_OUT_EVERY = 40

Window = tuple[torch.Tensor, torch.Tensor]


class Head(nn.Module):
    """The same network as buildHeadGraph in src/engine/models/load-tagger.ts."""

    def __init__(self, columns: int) -> None:
        super().__init__()
        self.project = nn.Conv1d(columns, WIDTH, 1)
        self.context = nn.ModuleList(nn.Conv1d(WIDTH, WIDTH, 3, padding=d, dilation=d) for d in DILATIONS)
        self.classify = nn.Conv1d(WIDTH, CLASSES, 1)
        self.dropout = nn.Dropout(0.15)

    def forward(self, features: torch.Tensor, present: torch.Tensor) -> torch.Tensor:
        # One mask for the batch regularises at a fraction of the cost of dropout on every input.
        weight = self.project.weight.squeeze(2) * self.dropout(torch.ones(features.shape[2]))
        # Padding is zeroed, so that a text in a batch sees what it would see alone.
        state = nn.functional.linear(features, weight, self.project.bias).relu().transpose(1, 2) * present
        for convolution in self.context:
            state = (state + convolution(self.dropout(state)).relu()) * present
        return self.classify(state)


def read_windows(folder: Path, shards: list[str]) -> list[Window]:
    windows: list[Window] = []
    for shard in shards:
        labels = json.loads((folder / f"{shard}.json").read_text())
        lengths = [len(row) for row in labels]
        values = torch.frombuffer(bytearray((folder / f"{shard}.bin").read_bytes()), dtype=torch.bfloat16)
        windows += zip(values.view(sum(lengths), -1).split(lengths), map(torch.tensor, labels))
    return windows


def batches(windows: list[Window], rng: random.Random) -> list[list[Window]]:
    groups: list[list[Window]] = [[]]
    for window in sorted(windows, key=lambda item: len(item[1]) * rng.uniform(0.92, 1.08)):
        if len(groups[-1]) * len(window[1]) >= BATCH_TOKENS:
            groups.append([])
        groups[-1].append(window)
    rng.shuffle(groups)
    return groups


def run(head: Head, batch: list[Window]) -> tuple[torch.Tensor, torch.Tensor]:
    pad = nn.utils.rnn.pad_sequence
    features = pad([features for features, _ in batch], batch_first=True).float()
    labels = pad([labels for _, labels in batch], batch_first=True, padding_value=IGNORED)
    present = torch.arange(labels.shape[1]) < torch.tensor([[len(row)] for _, row in batch])
    return head(features, present.unsqueeze(1)), labels


@torch.no_grad()
def report(head: Head, windows: list[Window]) -> str:
    head.eval()
    right = claimed = due = 0
    for batch in batches(windows, random.Random(SEED)):
        logits, labels = run(head, batch)
        found = (logits.argmax(1) == PERSON) & (labels != IGNORED)
        right += int((found & (labels == PERSON)).sum())
        claimed += int(found.sum())
        due += int((labels == PERSON).sum())
    return f"held-out name tokens: recall {right / due:.3f}, precision {right / max(claimed, 1):.3f}"


def main(folder: Path, target: Path) -> None:
    torch.manual_seed(SEED)
    shards = (folder / "shards.txt").read_text().split()
    windows = read_windows(folder, [shard for shard in shards if not shard.startswith("more.")])
    more = read_windows(folder, [shard for shard in shards if shard.startswith("more.")])
    training = [window for index, window in enumerate(windows) if index % HELD_OUT_EVERY]
    print(f"{sum(len(labels) for _, labels in training + more)} tokens", flush=True)

    head = Head(windows[0][0].shape[1])
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.1, fused=True)
    recipe = hashlib.sha256("".join(shards).encode() + Path(__file__).read_bytes()).hexdigest()[:12]
    checkpoint, first = folder / f"checkpoint.{recipe}.pt", 0
    if checkpoint.exists():
        first, weights, moments = torch.load(checkpoint)
        head.load_state_dict(weights)
        optimiser.load_state_dict(moments)

    for epoch in range(first, EPOCHS + MORE_EPOCHS):
        torch.manual_seed(SEED + epoch)
        head.train()
        rng = random.Random(SEED + epoch)
        if epoch < EPOCHS:
            groups, peak, done, length = batches(training, rng), 2e-3, epoch, EPOCHS
        else:
            mixed = more + rng.sample(training, int(len(training) * REPLAYED))
            groups, peak, done, length = batches(mixed, rng), 8e-4, epoch - EPOCHS, MORE_EPOCHS
        for step, batch in enumerate(groups):
            progress = (done + step / len(groups)) / length
            optimiser.param_groups[0]["lr"] = peak * min((progress + 1e-3) / 0.03, 1 - progress)
            optimiser.zero_grad()
            nn.functional.cross_entropy(*run(head, batch), ignore_index=IGNORED, label_smoothing=0.01).backward()
            nn.utils.clip_grad_norm_(head.parameters(), 1.0)
            optimiser.step()
        torch.save((epoch + 1, head.state_dict(), optimiser.state_dict()), checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").rename(checkpoint)
        print(f"epoch {epoch + 1}: {report(head, windows[::HELD_OUT_EVERY])}", flush=True)
    save_file(head.state_dict(), target)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
