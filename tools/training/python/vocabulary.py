"""Shrinks the base encoder's vocabulary into pieces.bin, and lists its commonest words.

pieces.bin holds, in this order: the codebook (float32), each piece's key (uint32, ascending), its
cost (uint8) and its codes (uint8). packages/reader/src/process/pieces.ts reads it.
"""

import json
import sys
from pathlib import Path

import numpy as np
import torch

import base

PIECES = 180_000
WORDS = 40_000
# Product quantisation: one byte stands for four of an embedding's numbers.
GROUP = 4
GROUPS = base.WIDTH // GROUP
CENTRES = 256
WORD_START = "\u2581"


def key_of(piece: str) -> int:
    """FNV-1a over UTF-16 code units, as JavaScript counts them."""
    key = 0x811C9DC5
    for unit in np.frombuffer(piece.encode("utf-16-le"), "<u2").tolist():
        key = ((key ^ unit) * 0x01000193) & 0xFFFFFFFF
    return key


def chosen_pieces() -> list[tuple[str, int, float]]:
    """Spelling, row and log-probability, commonest first. People type without capitals."""
    vocabulary = json.loads(base.download("tokenizer.json").read_text())["model"]["vocab"]
    best: dict[str, tuple[int, float]] = {}
    for row, (piece, score) in enumerate(vocabulary):
        lower = piece.lower()
        if lower not in best:
            best[lower] = (row, score)
        elif piece == lower:
            best[lower] = (row, max(score, best[lower][1]))
    ranked = [(piece, row, score) for piece, (row, score) in best.items()]
    letters = [each for each in ranked if len(each[0]) == 1]
    longer = [each for each in ranked if len(each[0]) > 1]
    return longer[: PIECES - len(letters)] + letters


def nearest(points: torch.Tensor, centres: torch.Tensor) -> torch.Tensor:
    distances = torch.addmm((centres**2).sum(1), points, centres.T, alpha=-2)
    return torch.from_numpy(distances.numpy().argmin(1))


def quantise(points: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """k-means on a sample. Returns the centres, and each point's nearest."""
    sample = points[torch.randperm(len(points))[:16_000]]
    centres = sample[:CENTRES].clone()
    for _ in range(12):
        centres.index_reduce_(0, nearest(sample, centres), sample, "mean", include_self=False)
    return centres, torch.cat([nearest(part, centres) for part in points.split(2000)])


def read_embeddings(folder: Path) -> torch.Tensor:
    """The embeddings as the reader will see them, in the order of their keys."""
    raw = (folder / "pieces.bin").read_bytes()
    centres = np.frombuffer(raw, "<f4", CENTRES * base.WIDTH).reshape(GROUPS, CENTRES, GROUP)
    count = (len(raw) - centres.nbytes) // (4 + 1 + GROUPS)
    codes = np.frombuffer(raw[-count * GROUPS :], np.uint8).reshape(count, GROUPS)
    return torch.from_numpy(centres[np.arange(GROUPS), codes].reshape(count, base.WIDTH))


def main(folder: Path) -> None:
    torch.manual_seed(base.SEED)
    pieces = chosen_pieces()
    # Of two pieces with one key, the commoner stays.
    by_key = dict(sorted({key_of(each[0]): each for each in reversed(pieces)}.items()))
    rows = [row for _, row, _ in by_key.values()]
    embeddings = base.weights()["embeddings.word_embeddings.weight"][rows]
    groups = [quantise(part.contiguous()) for part in embeddings.split(GROUP, dim=1)]
    parts = [
        torch.stack([centres for centres, _ in groups]).numpy().astype("<f4"),
        np.array(list(by_key), "<u4"),
        np.array([round(-10 * score) for _, _, score in by_key.values()], np.uint8),
        torch.stack([codes for _, codes in groups], dim=1).numpy().astype(np.uint8),
    ]
    (folder / "pieces.bin").write_bytes(b"".join(part.tobytes() for part in parts))

    # Chinese and Japanese mark no word's start.
    words = [
        piece.removeprefix(WORD_START)
        for piece, _, _ in pieces
        if piece.startswith(WORD_START) or "\u3040" <= piece[0] <= "\u9fff"
    ]
    listed = [word for word in words if len(word) > 1 and word[0].isalpha()][:WORDS]
    (folder / "words.txt").write_text("\n".join(sorted(set(listed))) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
