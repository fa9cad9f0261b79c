"""Fine-tunes the reader on a work folder's episodes, and goes on from its checkpoint."""

import sys
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

import base
import episodes
import export
import vocabulary
from network import AUDIENCES, OUTPUTS

ENCODER_RATE = 1.2e-4
# Going part of the way back to the base helps the languages that it was not trained on.
KEPT_TUNING = 0.85
HEAD_RATE = 8e-4
# The head is cheap and starts from nothing, so at each step it also goes over some recent episodes.
REHEARSED = 3
REHEARSED_FROM = 150
WARM_UP = 60
CHECKPOINT_EVERY = 100


def losses(logits: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    """The weighted sum for each output."""
    audience = -targets[:, :AUDIENCES] * logits[:, :AUDIENCES].log_softmax(1)
    marks = functional.binary_cross_entropy_with_logits(
        logits[:, AUDIENCES:], targets[:, AUDIENCES:], reduction="none"
    )
    return (torch.cat([audience, marks], 1) * weights).sum(0)


def calibrate(reader: episodes.Reader, held_out: list[episodes.Episode]) -> None:
    """Gives each output the temperature that fits the development episodes best."""
    reader.eval()
    with torch.no_grad():
        logits = torch.cat([reader.judge(each, reader.encode(each)) for each in held_out])
    targets = torch.cat([episode.targets for episode in held_out])
    taught = (torch.cat([episode.weights for episode in held_out]) > 0).float()
    temperatures = torch.arange(0.7, 3, 0.05)
    table = torch.stack([losses(logits / each, targets, taught) for each in temperatures])
    table[:, :AUDIENCES] = table[:, :AUDIENCES].sum(1, keepdim=True)
    counts = taught.sum(0)
    reader.head.temperature = torch.where(counts > 0, temperatures[table.argmin(0)], 1)
    print("development loss", table.min(0).values / counts, "at", reader.head.temperature)


def main(work: Path, model: Path) -> None:
    torch.manual_seed(base.SEED)
    torch.set_flush_denormal(True)
    training = list(episodes.read(work / "train.jsonl"))
    longest = max(len(line) for episode in training for line in episode.lines)
    features = training[0].features.shape[1]
    reader = episodes.Reader(vocabulary.read_embeddings(model), longest, features)
    encoder = reader.encoder
    untuned = [each.detach().clone() for each in encoder.tuned.parameters()]
    fresh = [*reader.head.parameters(), *encoder.project.parameters(), *encoder.marks.parameters()]
    groups = [{"params": list(encoder.tuned.parameters())}, {"params": fresh}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.02, fused=True)

    checkpoint, first = work / "checkpoint.pt", 0
    encoded: dict[int, Tensor] = {}
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        reader.load_state_dict(saved["reader"])
        optimiser.load_state_dict(saved["optimiser"])
        first, encoded = saved["step"], saved["encoded"]

    started, recent = time.monotonic(), torch.zeros(OUTPUTS)
    for step in range(first, len(training)):
        # Seeded at each step, so that a resumed run ends as an unbroken one does.
        torch.manual_seed(base.SEED + step)
        share = min((step + 1) / WARM_UP, 1) * min(1, 1.3 * (1 - step / len(training)))
        for group, rate in zip(optimiser.param_groups, (ENCODER_RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * share
        episode = training[step]
        vectors = reader.encode(episode)
        loss = losses(reader.judge(episode, vectors), episode.targets, episode.weights) / 100
        optimiser.zero_grad()
        loss.sum().backward()
        for back in torch.randperm(len(encoded))[:REHEARSED].tolist():
            past = training[step - 1 - back]
            logits = reader.judge(past, encoded[step - 1 - back])
            (losses(logits, past.targets, past.weights).sum() / 150).backward()
        encoded[step] = vectors.detach()
        encoded.pop(step - REHEARSED_FROM, None)
        torch.nn.utils.clip_grad_norm_(reader.parameters(), 3)
        optimiser.step()
        recent += loss.detach() / CHECKPOINT_EVERY
        if (step + 1) % CHECKPOINT_EVERY == 0 or step + 1 == len(training):
            state = {"reader": reader.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save({**state, "step": step + 1, "encoded": encoded}, work / "checkpoint.new")
            (work / "checkpoint.new").replace(checkpoint)
            seconds = round(time.monotonic() - started)
            print(f"{step + 1} of {len(training)}, {seconds} s", recent, flush=True)
            recent.zero_()

    with torch.no_grad():
        for tuned, original in zip(encoder.tuned.parameters(), untuned, strict=True):
            tuned.lerp_(original, 1 - KEPT_TUNING)
    calibrate(reader, list(episodes.read(work / "dev.jsonl")))
    export.write(reader, features, work, model)


if __name__ == "__main__":
    torch.set_printoptions(precision=3, sci_mode=False, linewidth=200)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
