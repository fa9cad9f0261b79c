"""The reader: an encoder turns each line into a vector, and a head reads a few of those."""

import torch
from torch import Tensor, nn
from torch.nn import functional

import base

# Of the base's twelve layers. The lower ones stay as they are, which keeps untrained languages.
FROZEN_LAYERS = 4
TUNED_LAYERS = 4
HEADS = 12
VECTOR = 128
NAME_MARKS = 3
# The agent, the room or a person; then urgent, answers, call, thanks and coding.
AUDIENCES = 3
OUTPUTS = 8
# The outputs from here on are read from the line alone.
WITHOUT_CONTEXT = 5


class Layer(nn.Module):
    """A transformer layer over the pieces of several lines, which lie end to end."""

    def __init__(self, width: int, inner: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.dropout = nn.Dropout(0.1)
        self.attend = nn.Linear(width, 3 * width)
        self.mix = nn.Linear(width, width)
        self.widen = nn.Linear(width, inner)
        self.narrow = nn.Linear(inner, width)
        self.first_norm = nn.LayerNorm(width, eps=1e-12)
        self.second_norm = nn.LayerNorm(width, eps=1e-12)

    def attention(self, packed: Tensor, length: int) -> Tensor:
        """Over sequences that all have this length."""
        width = self.mix.in_features
        parts = packed.reshape(-1, length, 3, self.heads, width // self.heads)
        query, key, value = parts.permute(2, 0, 3, 1, 4).unbind(0)
        scores = query @ key.transpose(2, 3) * (width // self.heads) ** -0.5
        return (scores.softmax(3) @ value).transpose(1, 2).reshape(-1, width)

    def forward(self, states: Tensor, runs: list[tuple[int, int]] | None) -> Tensor:
        """`runs` has the count and length of each run of equally long sequences. None: just one."""
        packed = self.attend(states)
        if runs is None:
            attended = self.attention(packed, packed.shape[0])
        else:
            parts = packed.split([count * length for count, length in runs])
            pairs = zip(parts, runs, strict=True)
            attended = torch.cat([self.attention(part, length) for part, (_, length) in pairs])
        states = self.first_norm(states + self.dropout(self.mix(attended)))
        widened = functional.gelu(self.widen(states))
        result: Tensor = self.second_norm(states + self.dropout(self.narrow(widened)))
        return result


def base_layer(weights: dict[str, Tensor], number: int) -> Layer:
    layer = Layer(base.WIDTH, 4 * base.WIDTH, HEADS)
    sources = {
        "attend": [f"attention.self.{part}" for part in ("query", "key", "value")],
        "mix": ["attention.output.dense"],
        "first_norm": ["attention.output.LayerNorm"],
        "widen": ["intermediate.dense"],
        "narrow": ["output.dense"],
        "second_norm": ["output.LayerNorm"],
    }
    prefix = f"encoder.layer.{number}"
    layer.load_state_dict(
        {
            f"{name}.{kind}": torch.cat([weights[f"{prefix}.{part}.{kind}"] for part in parts])
            for name, parts in sources.items()
            for kind in ("weight", "bias")
        }
    )
    return layer


class Encoder(nn.Module):
    def __init__(self, longest: int) -> None:
        super().__init__()
        weights = base.weights()
        places = weights["embeddings.position_embeddings.weight"][:longest]
        self.places = nn.Buffer(places + weights["embeddings.token_type_embeddings.weight"][0])
        self.norm = nn.LayerNorm(base.WIDTH, eps=1e-12)
        self.norm.load_state_dict(
            {kind: weights[f"embeddings.LayerNorm.{kind}"] for kind in ("weight", "bias")}
        )
        layers = [base_layer(weights, at) for at in range(FROZEN_LAYERS + TUNED_LAYERS)]
        self.frozen = nn.ModuleList(layers[:FROZEN_LAYERS])
        for layer in layers[:FROZEN_LAYERS]:
            layer.dropout.p = 0
        self.tuned = nn.ModuleList(layers[FROZEN_LAYERS:])
        self.marks = nn.Embedding(NAME_MARKS, base.WIDTH, padding_idx=0)
        self.marks.weight.data *= 0.3
        self.project = nn.Linear(2 * base.WIDTH, VECTOR)

    def lower(self, embedded: Tensor, runs: list[tuple[int, int]] | None) -> Tensor:
        """The frozen layers, for embeddings to which their places have been added."""
        states: Tensor = self.norm(embedded)
        for layer in self.frozen:
            states = layer(states, runs)
        return states

    def upper(
        self, states: Tensor, marks: Tensor, runs: list[tuple[int, int]] | None, owners: Tensor
    ) -> Tensor:
        """A vector for each line. `owners` has a row for each, with a 1 for each of its pieces."""
        states = states + self.marks(marks)
        for layer in self.tuned:
            states = layer(states, runs)
        named = owners * (marks > 0).float()
        means = [each @ states / each.sum(1, keepdim=True).clamp(min=1) for each in (owners, named)]
        pooled = functional.dropout(torch.cat(means, 1), 0.1, self.training)
        vectors: Tensor = self.project(pooled)
        return vectors

    def forward(self, embeddings: Tensor, marks: Tensor) -> Tensor:
        states = self.lower(embeddings + self.places[: embeddings.shape[0]], None)
        return self.upper(states, marks, None, torch.ones_like(marks).float().unsqueeze(0))


class Head(nn.Module):
    def __init__(self, features: int) -> None:
        super().__init__()
        self.facts = nn.Sequential(
            nn.Linear(features, VECTOR), nn.GELU(), nn.Linear(VECTOR, VECTOR)
        )
        self.norm = nn.LayerNorm(VECTOR)
        self.layers = nn.ModuleList(Layer(VECTOR, 2 * VECTOR, 4) for _ in range(2))
        self.in_context = nn.Linear(VECTOR, WITHOUT_CONTEXT)
        self.alone = nn.Linear(VECTOR, OUTPUTS)
        self.temperature = nn.Buffer(torch.ones(OUTPUTS))

    def logits(
        self, vectors: Tensor, features: Tensor, runs: list[tuple[int, int]] | None, judged: Tensor
    ) -> Tensor:
        """`judged` has the place of each conversation's last line."""
        kept = functional.dropout(vectors, 0.2, self.training)
        states = self.norm(kept + self.facts(features * 4))
        for layer in self.layers:
            states = layer(states, runs)
        added = functional.pad(self.in_context(states[judged]), (0, OUTPUTS - WITHOUT_CONTEXT))
        result: Tensor = self.alone(kept[judged]) + added
        return result

    def forward(self, vectors: Tensor, features: Tensor) -> Tensor:
        logits = self.logits(vectors, features, None, torch.tensor([-1]))[0] / self.temperature
        return torch.cat([logits[:AUDIENCES].softmax(0), logits[AUDIENCES:].sigmoid()])
