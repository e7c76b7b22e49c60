"""Tunes the answer matcher, which reads an English question with one entry: does it answer, and with yes or with no?

Usage: python training/questions/train_matcher.py BASE JUDGE.safetensors WORK
It starts from the English judge. Each stage writes WORK/answer-matcher-N.safetensors, and is not run again.
"""

import json
import random
import sys
from dataclasses import dataclass
from pathlib import Path

import torch
from examples import Entry, is_kept_aside, read_asked, read_content, read_rows, read_stages, read_wordings, word_of
from fitting import SEED, batches_of, draw, fit, load_tokenizer, save
from networks import NETWORKS, WIDTH
from safetensors.torch import load_file
from torch.nn import functional as F

NETWORK = NETWORKS["english-judge"]
START, END = 1, 2
MOST_TOKENS = {"question": 80, "entry": 72}
# The outputs: whether it answers; whether the entry's leading word, the other or neither fits; and yes, no or neither.
WORDS = "YNA"


@dataclass
class Group:
    """One question with some entries. A label is one of `Asked.labels`, or "R" for a rival that nobody has read."""

    text: str
    language: str
    labels: dict[str, str]
    is_blind: bool = False


def entry_text(entry: Entry) -> str:
    question, answer = entry.texts["en"]
    return " ".join([question, *([f"{entry.leads.capitalize()}."] if entry.leads else []), answer])


def read_groups(work: Path, chance: random.Random) -> tuple[dict[str, Entry], dict[str, list[Group]]]:
    entries, wordings = read_content()
    nearest: dict[str, list[str]] = json.loads((work / "nearest.json").read_text())
    sources: dict[str, list[Group]] = {}

    def rival_of(text: str, entry: str) -> dict[str, str]:
        # The very nearest often answers as well, so it is drawn no oftener than the next ones.
        return {chance.choice([key for key in nearest.get(text, nearest.get(entry, entries)) if key != entry][:7]): "R"}

    for wording in wordings + read_wordings(entries):
        entry = entries[wording.entry]
        labels = {wording.entry: word_of(entry, wording.mark)}
        group = Group(wording.text, wording.language, labels | rival_of(wording.text, wording.entry))
        sources.setdefault(wording.source, []).append(group)
        if entry.leads and wording.source in ("written", "opposite"):
            sources.setdefault("leads", []).append(Group(wording.text, wording.language, labels))
    sources["near-misses"] = [Group(text, "en", {key: "U"}) for key, entry in entries.items() for text in entry.near_misses]
    for asked in read_asked(entries):
        others = [key for key in asked.labels if key not in asked.answering]
        chosen = chance.sample(asked.answering, min(len(asked.answering), 1)) + others[:1] + chance.sample(others[1:], min(len(others[1:]), 1))
        sources.setdefault("asked", []).append(Group(asked.text, asked.language, {key: asked.labels[key] for key in chosen}, True))
    sources["unanswerable"] = [
        Group(text, language, {nearest[text][0]: "U"})
        for name, (language, text) in read_rows("intents")
        if name.startswith(("off-topic", "unknowable")) and text in nearest and not is_kept_aside(text, 8)
    ]
    return entries, sources


def main(base: Path, judge: Path, work: Path) -> None:
    torch.manual_seed(SEED)
    tokenize = load_tokenizer(base / "tokenizer.json")
    embeddings = "embeddings.word_embeddings.weight"
    weights = {name: tensor.clone() for name, tensor in load_file(judge).items() if name != "temperature"}
    weights[embeddings] = load_file(base / "model.safetensors")[NETWORK.prefix + embeddings]
    # Whether an entry answers starts as whether a passage is anything but unrelated.
    related = weights["head.weight"][:4].mean(0) - weights["head.weight"][4]
    weights |= {"head.weight": torch.cat([related[None], 0.02 * torch.randn(6, WIDTH)]), "head.bias": torch.zeros(7)}

    for number, stage in enumerate(read_stages("answer-matcher"), 1):
        path = work / f"answer-matcher-{number}.safetensors"
        if path.exists():
            weights |= {name: tensor.clone() for name, tensor in load_file(path).items()}
            continue
        chance = random.Random(SEED + number)
        entries, sources = read_groups(work, chance)

        def rows_of(group: Group) -> list[list[int]]:
            question = tokenize(group.text)[-MOST_TOKENS["question"] :]
            texts = (tokenize(entry_text(entries[key]))[: MOST_TOKENS["entry"]] for key in group.labels)
            return [[START, *question, END, *text, END] for text in texts]

        def loss_of(batch: list[tuple[list[list[int]], Group]]) -> torch.Tensor:
            logits = NETWORK.logits(weights, [row for rows, _ in batch for row in rows])
            total, first = 0, 0
            for rows, group in batch:
                own, first = logits[first : first + len(rows)], first + len(rows)
                labels = list(group.labels.values())
                targets = torch.tensor([{"R": 0.12, "P": 0.15, "U": 0.01}.get(label, 0.98) for label in labels])
                total += F.binary_cross_entropy_with_logits(own[:, 0], targets, reduction="sum")
                if labels[0] not in WORDS:
                    continue
                total += own[:, 0].logsumexp(0) - own[0, 0]
                if leads := entries[next(iter(group.labels))].leads:
                    mark = 2 if labels[0] == "A" else int((labels[0] == "Y") != (leads == "yes"))
                    total += F.cross_entropy(own[0, 1:4], torch.tensor(mark))
                # Wordings say which word answers them only for an entry that leads with one.
                if leads or group.is_blind:
                    total += F.cross_entropy(own[0, 4:], torch.tensor(WORDS.index(labels[0])))
            return total / len(logits)

        drawn = [each for name, share in stage["shares"].items() for each in draw(sources.get(name, []), share, chance)]
        items = [(rows_of(group), group) for group in drawn if group.labels and group.language == "en"]
        batches = batches_of(items, lambda item: (len(item[0]), max(map(len, item[0]))), chance)
        fit(NETWORK, weights, batches, loss_of, stage["rate"], {"head.weight": 1e-3, "head.bias": 1e-3})
        save(weights, path)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
