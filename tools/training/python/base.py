"""The openly licensed encoder that the reader is fine-tuned from."""

from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

NAME = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WIDTH = 384
SEED = 20


def download(file: str) -> Path:
    return Path(hf_hub_download(NAME, file))


def weights() -> dict[str, torch.Tensor]:
    loaded: dict[str, torch.Tensor] = load_file(download("model.safetensors"))
    return loaded
