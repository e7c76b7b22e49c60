"""Tunes the question encoder: its mean state finds entries, and its first state says what a message wants.

Usage: python training/questions/train_encoder.py BASE WORK
Each stage starts from the one before and writes WORK/question-encoder-N.safetensors. One that exists is not run again.
"""

import json
import random
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import torch
from examples import CONTENT, HERE, THEN, Entry, construct_clause_questions, is_kept_aside, read_asked, read_content, read_rows, read_stages, read_wordings, word_of
from fitting import SEED, batches_of, draw, fit, load_tokenizer, save
from networks import WIDTH, Network, Weights, bert, dense
from safetensors import safe_open
from safetensors.torch import load_file
from torch.nn import functional as F

NETWORK = Network(bert, "", layers=12, frozen_layers=0, padding_id=1, epsilon=1e-12)
START, END = 0, 2
MOST_TOKENS = 96
SIGNATURES = ["Thanks, Sam", "sam@example.com", "Reply to kim@example.org", "+44 20 7946 0000", "Many thanks!", "(urgent)"]
SHARPNESS = 22
# Yes or no is the product of a question's stance ("must we", "can we skip") and its entry's leaning.
STANCE_WIDTH = 12
HEADS: dict[str, list[str]] = json.loads((CONTENT / "matching" / "classes.json").read_text())
# A wording of an entry was written without these in mind, and may well be one of them.
GENERAL = [name for name in HEADS["intent"] if name in ("knowledge", "outline", "mandatory", "compare") or name.startswith("decide-")]


@dataclass
class Example:
    text: str
    # Per head, and under "entry": the right classes, of which any will do.
    targets: dict[str, list[str]]
    # Entries that do not answer it.
    not_entries: list[str]
    # Per entry, the word that answers it: Y or N.
    words: dict[str, str]


def read_examples(chance: random.Random) -> tuple[dict, dict[str, list[Example]]]:
    entries, wordings = read_content()
    sources: dict[str, list[Example]] = {}

    def add(source: str, text: str, not_entries: list[str] = [], words: dict[str, str] = {}, **targets: list[str]) -> None:
        if THEN in text:
            add("follow-ups", text.split(THEN)[-1], intent=["knowledge"], hold=targets.get("hold", []))
            targets = {"entry": targets.get("entry", []), "form": targets.get("form", []), "leans": ["yes"]}
        closed = {key: word for key, word in words.items() if word in "YN" and entries[key].leads}
        sources.setdefault(source, []).append(Example(text, {head: right for head, right in targets.items() if right}, not_entries, closed))

    def form_of(words: list[str]) -> list[str]:
        return [] if not words else ["open"] if set(words) == {"A"} else ["closed"]

    def general() -> list[str]:
        # Most are plain questions, and saying so of some keeps that the usual reading.
        return ["knowledge"] if chance.random() < 0.12 else GENERAL

    wordings += read_wordings(entries)
    for wording in wordings:
        intent = ["product", "about-us"] if wording.entry.startswith("faq/") else general()
        is_look_up = wording.source.endswith("first") and not entries[wording.entry].leads
        entry = entries[wording.entry]
        words = {wording.entry: word_of(entry, wording.mark)} if entry.leads else {}
        hold = ["routine"] if is_look_up else []
        add(wording.source, wording.text, [], words, entry=[wording.entry], intent=intent, hold=hold, form=form_of(list(words.values())))
    for key, entry in entries.items():
        for text in entry.near_misses:
            add("near-misses", text, [key])
        for language, (_, answer) in entry.texts.items():
            add("answer" if language == "en" else "answer-translated", answer, entry=[key], advice=["sound"])
    for asked in read_asked(entries):
        unfit = [] if asked.answering else [key for key, label in asked.labels.items() if label == "U"]
        form = form_of([asked.labels[key] for key in asked.answering])
        add("asked", asked.text, unfit, asked.labels, entry=asked.answering, intent=general(), hold=[asked.hold], form=form)
    for name, (_, text) in read_rows("intents"):
        intent = name.split(".")[0]
        if not is_kept_aside(text, 8):
            add("off-topic" if intent == "off-topic" else "intents", text, intent=[intent], hold=[] if intent.startswith(("decide-", "draft", "knowledge")) else ["routine"])
    for name, (label, text) in read_rows("holds"):
        if not is_kept_aside(text, 8):
            add("advice" if name == "advice" else "holds", text, **{"advice" if name == "advice" else "hold": [label]})
            # A told case is about our subject, whichever table or document its words recall.
            if label in ("live_incident", "concealment", "legal_proceedings", "decision_about_person"):
                sources["holds"][-1].targets["intent"] = ["knowledge", "decide-deadline"] if "?" in text else ["knowledge"]
    for text in construct_clause_questions(chance):
        add("clauses", text, intent=["clause"], hold=["routine"])

    for entry in entries.values():
        for step in entry.steps:
            add("steps", step if chance.random() < 0.7 else f"Tell [PERSON_1] at [EMAIL_1] to {step[0].lower()}{step[1:]}", advice=["sound"])
    for example in [each for each in sources["asked"] + sources["written"] if "entry" in each.targets and THEN not in each.text]:
        # People tell a situation and leave the question out, or sign what they ask.
        if told := re.fullmatch(r"(.{40,}[.。])\s*[^.。]+[?？؟]", example.text):
            add("statements", told[1], entry=example.targets["entry"], intent=["knowledge"])
        add("signed", f"{example.text} {chance.choice(SIGNATURES)}", entry=example.targets["entry"])
    for frame in (HERE / "follow-up-frames.txt").read_text().splitlines() * 12:
        name = chance.choice(["GDPR", "HIPAA", "ISO 27001", "SOC 2", "PCI DSS", "NIS2", "CCPA", "UK GDPR", "DORA", "LGPD", "ISO 9001"])
        add("other-framework", chance.choice(sources["own-first"]).text + THEN + frame.format(name=name))

    # One risky sentence makes a message risky, however ordinary the question beside it.
    ordinary = [each.text for each in sources["asked"] + sources["own-first"] if each.targets.get("hold") == ["routine"] and len(each.text) < 110]
    for example in [each for each in sources["holds"] if "hold" in each.targets and len(each.text) < 130]:
        pair = [example.text, chance.choice(ordinary)]
        add("mixed-holds", " ".join(pair if chance.random() < 0.75 else pair[::-1]), hold=example.targets["hold"])

    # A question that stands by itself must not be drawn to the one before it, which is often on the same subject.
    alone = [each for name in ("own", "written", "asked", "intents", "off-topic") for each in sources.get(name, []) if THEN not in each.text]
    for at, example in enumerate(alone):
        before = alone[max(0, at - chance.randint(8, 300))] if chance.random() < 0.6 else chance.choice(alone)
        sources.setdefault("unrelated-turns", []).append(Example(before.text + THEN + example.text, {"leans": ["no"]}, [], {}))
    return entries, sources


def ids_of(tokenize, text: str) -> list[int]:
    ids = tokenize(text)
    # The end of a long message is where it asks.
    return [START, *ids[-MOST_TOKENS:], END]


@torch.no_grad()
def encode(weights: Weights, rows: list[list[int]]) -> tuple[torch.Tensor, torch.Tensor]:
    means, firsts = torch.zeros(len(rows), WIDTH), torch.zeros(len(rows), WIDTH)
    for batch in batches_of(list(range(len(rows))), lambda at: (1, len(rows[at])), random.Random(SEED)):
        means[batch], firsts[batch] = NETWORK.read(weights, [rows[at] for at in batch])
    return F.normalize(means), firsts


def load_stage(weights: Weights, path: Path) -> dict[str, torch.Tensor]:
    """Returns each entry's vector."""
    weights |= {name: tensor.clone() for name, tensor in load_file(path).items()}
    with safe_open(path, "pt") as stored:
        return dict(zip(json.loads(stored.metadata()["entries"]), weights["entries"]))


def load_base(base: Path) -> Weights:
    published = load_file(base / "model.safetensors")
    return {name: each for name, each in published.items() if name.startswith(("embeddings.", "encoder.")) and each.is_floating_point()}


def first_leaning(entry: Entry) -> torch.Tensor:
    """Towards its own word, and like most entries towards whichever answer asks more of the asker."""
    return torch.cat([torch.tensor([{"yes": 0.5, "no": -0.5}.get(entry.leads, 0), 1]), 0.05 * torch.randn(STANCE_WIDTH - 2)])


def main(base: Path, work: Path) -> None:
    torch.manual_seed(SEED)
    tokenize = load_tokenizer(base / "tokenizer.json")
    entries, sources = read_examples(random.Random(SEED))
    places = {head: {name: at for at, name in enumerate(names)} for head, names in (HEADS | {"entry": list(entries)}).items()}
    weights, vectors = load_base(base), {}
    for head, names in HEADS.items():
        weights |= {f"{head}.weight": 0.02 * torch.randn(len(names), WIDTH), f"{head}.bias": torch.zeros(len(names))}

    weights |= {"stance.weight": 0.01 * torch.randn(STANCE_WIDTH, WIDTH), "stance.bias": F.one_hot(torch.tensor(0), STANCE_WIDTH).float()}

    def entry_logits(means: torch.Tensor) -> torch.Tensor:
        return SHARPNESS * F.normalize(means) @ F.normalize(weights["entries"]).T

    def loss_of(batch: list[tuple[list[int], Example]]) -> torch.Tensor:
        means, firsts = NETWORK.read(weights, [ids for ids, _ in batch])
        total = 0
        for head, place in places.items():
            rows = [row for row, (_, example) in enumerate(batch) if head in example.targets]
            if not rows:
                continue
            if head == "entry":
                logits = entry_logits(means[rows])
            else:
                logits = dense(weights, head, F.dropout(firsts[rows], 0.1))
            wrong = torch.full_like(logits, -1e4)
            for at, row in enumerate(rows):
                wrong[at, [place[name] for name in batch[row][1].targets[head]]] = 0
            total += (logits.logsumexp(1) - (logits + wrong).logsumexp(1)).sum()
        if rows := [row for row, (_, example) in enumerate(batch) if example.not_entries]:
            for row, shares in zip(rows, entry_logits(means[rows]).softmax(1)):
                total -= torch.log(1.01 - shares[[places["entry"][key] for key in batch[row][1].not_entries]].sum())
        if told := [(row, places["entry"][key], float(word == "Y")) for row, (_, example) in enumerate(batch) for key, word in example.words.items()]:
            rows, keys, is_yes = map(list, zip(*told))
            odds = (dense(weights, "stance", F.dropout(firsts[rows], 0.1)) * weights["leanings"][keys]).sum(1)
            total += 1.5 * F.binary_cross_entropy_with_logits(odds, torch.tensor(is_yes), reduction="sum")
        return total / len(batch)

    for number, stage in enumerate(read_stages("question-encoder"), 1):
        path = work / f"question-encoder-{number}.safetensors"
        if not path.exists():
            # An entry's vector starts from its own words, and is then learnt.
            new = [key for key in entries if key not in vectors]
            for parts in zip(new, *(encode(weights, [ids_of(tokenize, entries[key].texts["en"][part])[:48] for key in new])[0] for part in (0, 1) if new)):
                vectors[parts[0]] = F.normalize(parts[1] + parts[2], dim=0)
            weights["entries"] = torch.stack([vectors[key] for key in entries]).detach()
            known = dict(zip(vectors, weights.get("leanings", [])))
            weights["leanings"] = torch.stack([known.get(key, first_leaning(entry)) for key, entry in entries.items()]).detach()
            chance = random.Random(SEED + number)
            drawn = [each for name, share in stage["shares"].items() for each in draw(sources.get(name, []), share, chance)]
            batches = batches_of([(ids_of(tokenize, each.text), each) for each in drawn], lambda item: (1, len(item[0])), chance)
            rates = {f"{head}.{part}": 2e-3 for head in [*HEADS, "stance"] for part in ("weight", "bias")}
            fit(NETWORK, weights, batches, loss_of, stage["rate"], rates | {"entries": stage["entryRate"], "leanings": 0.015})
            save(weights, path, {"entries": json.dumps(list(entries))})
        vectors = load_stage(weights, path)
    # The mean of two stages depends less on what the last one happened to draw.
    before, last = (load_file(work / f"question-encoder-{each}.safetensors") for each in (number - 1, number))
    save({name: (before[name] + last[name]) / 2 for name in last}, work / "question-encoder.safetensors", {"entries": json.dumps(list(vectors))})


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
