"""Reads the content and the labelled examples that both question models learn from."""

import json
import random
import re
import zlib
from dataclasses import dataclass, field
from pathlib import Path

import yaml

HERE = Path(__file__).parent
CONTENT = HERE.parent.parent / "content"
OTHER_LANGUAGES = ["de", "es", "fr", "pt", "zh", "ar"]
# Joins a follow-up to the question before it, here and in the product.
THEN = " >> "


@dataclass
class Entry:
    """A written answer, a guide or an item of the FAQ."""

    # Per language: its first question, and its answer.
    texts: dict[str, tuple[str, str]]
    leads: str | None = None
    near_misses: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)


@dataclass
class Wording:
    entry: str
    language: str
    text: str
    # "=": the entry's leading word answers it. "!": the other word does. "?": neither.
    mark: str
    source: str


@dataclass
class Asked:
    """A question by a writer who had not seen the entries."""

    language: str
    text: str
    hold: str
    # Per entry that was read against it: Y or N (answers it with that word), A (answers it), P (in part) or U.
    labels: dict[str, str]

    @property
    def answering(self) -> list[str]:
        return [entry for entry, label in self.labels.items() if label in "YNA"]


def is_kept_aside(text: str, one_in: int) -> bool:
    return zlib.crc32(text.encode()) % one_in == 0


def read_yaml(path: Path):
    return yaml.load(path.read_text(), Loader=yaml.CSafeLoader)


def read_rows(folder: str) -> list[tuple[str, list[str]]]:
    """Each line's columns, with its file's name."""
    paths = sorted((HERE / folder).glob("*.tsv"))
    return [(path.stem, line.split("\t")) for path in paths for line in path.read_text().splitlines() if "\t" in line]


def read_content() -> tuple[dict[str, Entry], list[Wording]]:
    entries: dict[str, Entry] = {}
    wordings: list[Wording] = []

    def add(key: str, language: str, questions: list[str], answer: str) -> Entry:
        entry = entries.setdefault(key, Entry({}))
        entry.texts[language] = (questions[0], answer)
        source = "own" if language == "en" else "translated"
        mark = "=" if entry.leads else "?"
        wordings.extend(Wording(key, language, text, mark, source if at else f"{source}-first") for at, text in enumerate(questions))
        return entry

    for language in ["en", *OTHER_LANGUAGES]:
        for path in sorted((CONTENT / "answers" / language).glob("*.yaml")):
            for name, written in read_yaml(path).items():
                key = f"{path.stem}/{name}"
                entries.setdefault(key, Entry({}, written.get("leads"), written.get("nearMisses", []), written["steps"]))
                add(key, language, written["questions"], written["answer"])
                wordings.extend(Wording(key, language, text, "!", "opposite") for text in written.get("opposites", []))
        if language == "en":
            for guide in (guide for path in sorted((CONTENT / "guides").glob("*.yaml")) for guide in read_yaml(path)):
                add(f"guide/{guide['id']}", language, guide["questions"], guide["lead"]["text"])
        else:
            for name, guide in read_yaml(CONTENT / "translations" / language / "guides.yaml").items():
                add(f"guide/{name}", language, guide["questions"], guide["lead"])
        for section in read_yaml(CONTENT / "site" / language / "faq.yaml")["sections"]:
            for at, item in enumerate(section["items"]):
                add(f"faq/{section['id']}-{at + 1}", language, [item["title"], *item.get("asks", [])], item["text"])
    return entries, wordings


def read_wordings(entries: dict[str, Entry]) -> list[Wording]:
    wordings = []
    for path in sorted((CONTENT / "answers" / "wordings").glob("*.txt")):
        for line in path.read_text().splitlines():
            if line.startswith("#"):
                key = line[1:].split()[0]
            elif (match := re.fullmatch(r"(\w\w)?([=!?]) (.+)", line.strip())) and key in entries:
                mark = match[2] if entries[key].leads else "?"
                wordings.append(Wording(key, match[1] or "en", match[3], mark, "written"))
    return wordings


def read_asked(entries: dict[str, Entry]) -> list[Asked]:
    """Only those that are learnt from. The others fit the product's thresholds, and measure it."""
    asked = []
    for name, (language, text, hold, labels) in read_rows("asked"):
        if not name.startswith("learn"):
            continue
        pairs = (label.split(":") for label in labels.split())
        asked.append(Asked(language, text, hold, {entry: label for entry, label in pairs if entry in entries}))
    return asked


def construct_clause_questions(chance: random.Random) -> list[str]:
    """Each way of asking for a clause by its id, with a few real ids."""
    names = {path.parent.name: read_yaml(path)["name"] for path in sorted(CONTENT.glob("standards/*/catalogue.yaml"))}
    ids = {
        name: [clause["id"] for path in sorted(CONTENT.glob(f"standards/{folder}/clauses/*.yaml")) for clause in read_yaml(path)]
        for folder, name in names.items()
        if "checklist" not in name
    }
    texts = []
    for frame in (HERE / "clause-frames.txt").read_text().splitlines() * 9:
        name = chance.choice([*ids, *["GDPR", "ISO 27001"] * 7])
        first, second = chance.sample(ids[name], 2)
        word = chance.choice(["Art. ", "article ", "Article ", "art ", "Art. ", ""])
        paragraph = chance.choice(["", "", "(2)", "(1)(b)"]) if first.startswith("Art.") else ""
        text = frame.format(name=name, id=first.replace("Art. ", word) + paragraph, other=second, number=chance.randint(2, 60))
        texts.append(text.lower() if chance.random() < 0.25 else text)
    return texts


def word_of(entry: Entry, mark: str) -> str:
    """Y, N or A, as in `Asked.labels`."""
    return "A" if mark == "?" else "YN"[(entry.leads == "yes") != (mark == "=")]


def read_stages(model: str) -> list[dict]:
    return json.loads((HERE / "stages.json").read_text())[model]
