"""Distils a multilingual sentence encoder into one small vector for each common word piece.

Usage: python distil.py <file to write>. gate-core's meaning/table.ts reads that file.
"""

import hashlib
import json
import math
import sys
import tempfile
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from transformers import AutoModel

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
PIECES = 120_000
DIMENSIONS = 64
MAX_PIECE_LENGTH = 16
BATCH = 512
START_TOKEN, END_TOKEN = 0, 2
# The scripts of the languages that the encoder was taught, as Unicode's names begin.
SCRIPTS = (
    "LATIN",
    "CYRILLIC",
    "GREEK",
    "ARABIC",
    "HEBREW",
    "DEVANAGARI",
    "THAI",
    "HANGUL",
    "HIRAGANA",
    "KATAKANA",
    "CJK",
    "IDEOGRAPHIC",
)
# Every number is read as this one.
NUMBER = " 7"

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Piece:
    """A part of a word. A space opens one that starts a word."""

    spelling: str
    token: int
    probability: float


def plain(text: str) -> str:
    """Spells as meaning/pieces.ts does: lower case, and no accents."""
    letters = unicodedata.normalize("NFKD", text).lower().replace("ς", "\u03c3")
    kept = "".join(c for c in letters if not "\u0300" <= c <= "\u036f")
    return unicodedata.normalize("NFC", kept)


def is_readable(spelling: str) -> bool:
    letters = spelling.removeprefix(" ")
    return 0 < len(letters) <= MAX_PIECE_LENGTH and all(
        unicodedata.category(c)[0] in "LM" and unicodedata.name(c, "").startswith(SCRIPTS)
        for c in letters
    )


def key_of(spelling: str) -> int:
    """FNV-1a over UTF-16 code units."""
    key = 0x811C9DC5
    for unit in memoryview(spelling.encode("utf-16-le")).cast("H"):
        key = ((key ^ unit) * 0x01000193) & 0xFFFFFFFF
    return key


def common_pieces(tokenizer: Path) -> list[Piece]:
    """Pieces that are spelt alike once plain become one, which means what the commonest does."""
    vocabulary: list[tuple[str, float]] = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    alike: defaultdict[int, list[Piece]] = defaultdict(list)
    for token, (text, log_probability) in enumerate(vocabulary):
        spelling = plain(text.replace("▁", " "))
        if is_readable(spelling) or spelling == NUMBER:
            alike[key_of(spelling)].append(Piece(spelling, token, math.exp(log_probability)))
    pieces = []
    for group in alike.values():
        commonest = max(group, key=lambda piece: piece.probability)
        total = sum(piece.probability for piece in group)
        pieces.append(Piece(commonest.spelling, commonest.token, total))
    return sorted(pieces, key=lambda piece: -piece.probability)[:PIECES]


def encode(folder: Path, tokens: list[int]) -> Floats:
    """Each piece as a sentence of its own. It is slow, so the result is kept for the next run."""
    digest = hashlib.sha256(f"{REVISION}{tokens}".encode()).hexdigest()[:16]
    cache = Path(tempfile.gettempdir()) / f"gates-pieces-{digest}.npy"
    if not cache.exists():
        torch.set_num_threads(1)
        model = AutoModel.from_pretrained(folder, dtype=torch.bfloat16).eval()
        sentences = torch.tensor([[START_TOKEN, token, END_TOKEN] for token in tokens])
        with torch.inference_mode():
            batches = [
                model(input_ids=batch).last_hidden_state.float().mean(dim=1).numpy()
                for batch in sentences.split(BATCH)
            ]
        np.save(cache, np.concatenate(batches))
    encoded: Floats = np.load(cache)
    return encoded


def reduced(vectors: Floats, probabilities: Floats) -> Floats:
    """The main components, evened out so that none drowns the rest in a comparison."""
    weights = np.sqrt(probabilities)
    centred = vectors - np.average(vectors, axis=0, weights=weights)
    covariance = (centred.T * (weights / weights.sum())) @ centred
    variances, axes = np.linalg.eigh(covariance)
    variances, axes = variances[::-1][:DIMENSIONS], axes[:, ::-1][:, :DIMENSIONS]
    # An axis's sign is arbitrary, and may differ between machines.
    axes = axes * np.sign(axes[np.abs(axes).argmax(axis=0), np.arange(DIMENSIONS)])
    result: Floats = (centred @ axes / variances**0.25).astype(np.float32)
    return result


def packed(pieces: list[Piece], vectors: Floats, probabilities: Floats) -> bytes:
    """All keys, then all steps, all rarities, and all vectors at four bits a dimension."""
    # Clipping the few values beyond 2.6 standard deviations leaves finer steps for the rest.
    steps = np.sqrt((vectors**2).mean(axis=1)) * 2.6 / 7.5
    levels = np.clip(np.round(vectors / steps[:, None] + 7.5), 0, 15).astype(np.uint8)
    sections = (
        np.array([key_of(piece.spelling) for piece in pieces], dtype="<u4"),
        np.round(255 * steps / steps.max()).astype(np.uint8),
        np.round(-10 * np.log(probabilities)).astype(np.uint8),
        levels[:, 0::2] | (levels[:, 1::2] << 4),
    )
    return b"".join(section.tobytes() for section in sections)


def distil(target: Path) -> None:
    files = ["config.json", "tokenizer.json", "model.safetensors"]
    folder = Path(snapshot_download(ENCODER, revision=REVISION, allow_patterns=files))
    pieces = common_pieces(folder / "tokenizer.json")
    probabilities = np.array([piece.probability for piece in pieces], dtype=np.float32)
    vectors = reduced(encode(folder, [piece.token for piece in pieces]), probabilities)
    target.write_bytes(packed(pieces, vectors, probabilities))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    distil(Path(sys.argv[1]))
