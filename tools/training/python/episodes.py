"""Reads the episodes that tools/training/src writes: some lines, and the examples made of them."""

import base64
import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import network

DROPPED_PIECES = 0.06


@dataclass
class Episode:
    """Its lines and its examples are each sorted by length, so that nothing needs padding."""

    lines: list[tuple[int, ...]]
    marks: Tensor
    # The lines of every example, end to end, and a row of features for each.
    slots: Tensor
    features: Tensor
    example_lengths: list[int]
    # A row for each example. A weight of 0 leaves an output untaught.
    targets: Tensor
    weights: Tensor


def runs_of(lengths: list[int]) -> list[tuple[int, int]]:
    return [(len(list(run)), length) for length, run in groupby(lengths)]


def read(path: Path) -> Iterator[Episode]:
    with path.open() as file:
        for row in map(json.loads, file):
            lines = row["lines"]
            order = sorted(range(len(lines)), key=[len(it["pieces"]) for it in lines].__getitem__)
            examples = sorted(row["examples"], key=lambda example: len(example["slots"]))
            slots = torch.tensor([slot for example in examples for slot in example["slots"]])
            features = b"".join(base64.b64decode(example["features"]) for example in examples)
            yield Episode(
                lines=[tuple(lines[at]["pieces"]) for at in order],
                marks=torch.tensor([mark for at in order for mark in lines[at]["marks"]]),
                slots=torch.tensor(order).argsort()[slots],
                features=torch.tensor(np.frombuffer(features, np.uint8)).view(len(slots), -1),
                example_lengths=[len(example["slots"]) for example in examples],
                targets=torch.tensor([it["targets"] for it in examples], dtype=torch.float),
                weights=torch.tensor([it["weights"] for it in examples], dtype=torch.float),
            )


class Reader(torch.nn.Module):
    """The encoder and the head together. It works out the frozen layers once for each line."""

    def __init__(self, embeddings: Tensor, longest: int, features: int) -> None:
        super().__init__()
        self.embeddings = embeddings
        self.encoder = network.Encoder(longest)
        self.head = network.Head(features)
        self.lowered: dict[tuple[int, ...], Tensor] = {}

    def lower(self, lines: list[tuple[int, ...]]) -> Tensor:
        new = [line for line in dict.fromkeys(lines) if line not in self.lowered]
        if new:
            lengths = [len(line) for line in new]
            pieces = torch.tensor([piece for line in new for piece in line])
            places = torch.cat([self.encoder.places[:length] for length in lengths])
            with torch.no_grad():
                states = self.encoder.lower(self.embeddings[pieces] + places, runs_of(lengths))
            self.lowered.update(zip(new, states.half().split(lengths), strict=True))
        return torch.cat([self.lowered[line] for line in lines]).float()

    def encode(self, episode: Episode) -> Tensor:
        lengths = [len(line) for line in episode.lines]
        owners = torch.eye(len(lengths)).repeat_interleave(torch.tensor(lengths), dim=1)
        states = self.lower(episode.lines)
        if self.training:
            # Whole pieces too, so that a line is not learnt by one rare word.
            is_kept = torch.rand(len(states), 1) > DROPPED_PIECES
            states = torch.nn.functional.dropout(states * is_kept, 0.1)
        return self.encoder.upper(states, episode.marks, runs_of(lengths), owners)

    def judge(self, episode: Episode, vectors: Tensor) -> Tensor:
        return self.head.logits(
            vectors[episode.slots],
            episode.features / 255,
            runs_of(episode.example_lengths),
            torch.tensor(episode.example_lengths).cumsum(0) - 1,
        )
