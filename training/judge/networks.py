"""The networks of the judges and the question models. The export scripts build the same ones as graphs."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch.nn import functional as F

WIDTH = 384
# DeBERTa tells distances apart up to this many tokens, and keeps distance 0 in this row of its table.
FARTHEST, ZERO_DISTANCE = 128, 256
# XLM-RoBERTa counts positions from 2.
FIRST_POSITION = 2

Weights = dict[str, torch.Tensor]
# From a layer's name and input to its attention scores and values.
Attend = Callable[[str, torch.Tensor], tuple[torch.Tensor, torch.Tensor]]


def dense(weights: Weights, name: str, state: torch.Tensor) -> torch.Tensor:
    output = F.linear(state, weights[f"{name}.weight"], weights[f"{name}.bias"])
    if f"{name}.down" not in weights:
        return output
    return output + F.linear(F.linear(state, weights[f"{name}.down"]), weights[f"{name}.up"])


def split(state: torch.Tensor, heads: int) -> torch.Tensor:
    return state.unflatten(2, (heads, -1)).transpose(1, 2)


def by_token(by_distance: torch.Tensor) -> torch.Tensor:
    """From a column for each distance to one for each token. Slices are much faster to train through than a gather."""
    count = by_distance.shape[-2]
    shifted = by_distance.flatten(-2)[..., count - 1 : count - 1 + count * (2 * count - 2)]
    return shifted.unflatten(-1, (count, 2 * count - 2))[..., :count]


def deberta(weights: Weights, ids: torch.Tensor) -> tuple[torch.Tensor, Attend]:
    rows = torch.arange(1 - ids.shape[1], ids.shape[1]).clamp(-FARTHEST, FARTHEST) + ZERO_DISTANCE
    table = weights["encoder.rel_embeddings.weight"][rows][None]
    width = table.shape[-1]
    distances = F.layer_norm(table, (width,), weights["encoder.LayerNorm.weight"], weights["encoder.LayerNorm.bias"], 1e-7)

    def attend(name: str, state: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        def project(part: str, inputs: torch.Tensor) -> torch.Tensor:
            return split(dense(weights, f"{name}.{part}_proj", inputs), width // 64)

        query, key = project("query", state), project("key", state)
        to_place = by_token(query @ project("key", distances.flip(1)).mT)
        from_place = by_token(key @ project("query", distances).mT).mT
        return (query @ key.mT + to_place + from_place) * (3 * 64) ** -0.5, project("value", state)

    return weights["embeddings.word_embeddings.weight"][ids], attend


def bert(weights: Weights, ids: torch.Tensor, first_position: int = 0) -> tuple[torch.Tensor, Attend]:
    def attend(name: str, state: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        query, key, value = (split(dense(weights, f"{name}.{part}", state), 12) for part in ("query", "key", "value"))
        return query * 32**-0.5 @ key.mT, value

    places = weights["embeddings.position_embeddings.weight"][first_position : first_position + ids.shape[1]]
    segment = weights["embeddings.token_type_embeddings.weight"][0]
    return weights["embeddings.word_embeddings.weight"][ids] + places + segment, attend


def roberta(weights: Weights, ids: torch.Tensor) -> tuple[torch.Tensor, Attend]:
    return bert(weights, ids, FIRST_POSITION)


@dataclass
class Network:
    start: Callable[[Weights, torch.Tensor], tuple[torch.Tensor, Attend]]
    prefix: str
    layers: int
    frozen_layers: int
    padding_id: int
    epsilon: float

    def read(self, weights: Weights, batch: list[list[int]]) -> tuple[torch.Tensor, torch.Tensor]:
        """The mean of each text's token states, and its first token's state."""
        length = max(map(len, batch))
        ids = torch.tensor([row + [self.padding_id] * (length - len(row)) for row in batch])
        real = ids != self.padding_id
        padding = torch.where(real, 0, -1e4).bfloat16()[:, None, None, :]

        def norm(name: str, state: torch.Tensor) -> torch.Tensor:
            scale, shift = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
            return F.layer_norm(state, scale.shape, scale, shift, self.epsilon)

        state, attend = self.start(weights, ids)
        with torch.autocast("cpu", torch.bfloat16):
            state = norm("embeddings", state)
            for layer in range(self.layers):
                name = f"encoder.layer.{layer}"
                # Written out, since the fused kernel's backward pass is several times slower on a processor.
                scores, value = attend(f"{name}.attention.self", state.bfloat16())
                attended = ((scores + padding).softmax(-1) @ value).transpose(1, 2).flatten(2)
                state = norm(f"{name}.attention.output", state + dense(weights, f"{name}.attention.output.dense", attended))
                widened = F.gelu(dense(weights, f"{name}.intermediate.dense", state))
                state = norm(f"{name}.output", state + dense(weights, f"{name}.output.dense", widened))
        return (state.float() * real[:, :, None]).sum(1) / real.sum(1, keepdim=True), state[:, 0].float()

    def pool(self, weights: Weights, batch: list[list[int]]) -> torch.Tensor:
        return self.read(weights, batch)[0]

    def logits(self, weights: Weights, batch: list[list[int]]) -> torch.Tensor:
        return dense(weights, "head", self.pool(weights, batch) - weights["centre"])


class AdaptedNetwork(Network):
    """Too large to ship whole, so only low-rank changes to its upper layers are trained, under its published head."""

    def logits(self, weights: Weights, batch: list[list[int]]) -> torch.Tensor:
        return dense(weights, "head", F.gelu(dense(weights, "pooler.dense", self.read(weights, batch)[1])))


NETWORKS = {
    "english-judge": Network(deberta, "deberta.", layers=12, frozen_layers=3, padding_id=0, epsilon=1e-7),
    # The published twelfth layer reduces every token to one score of relevance, so it is left out.
    "multilingual-judge": Network(roberta, "roberta.", layers=11, frozen_layers=2, padding_id=1, epsilon=1e-5),
    "large-judge": AdaptedNetwork(deberta, "deberta.", layers=12, frozen_layers=4, padding_id=0, epsilon=1e-7),
    "large-multilingual-judge": AdaptedNetwork(deberta, "deberta.", layers=12, frozen_layers=4, padding_id=0, epsilon=1e-7),
}
