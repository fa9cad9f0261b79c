"""Writes the reader as the two ONNX graphs that packages/reader runs."""

from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic

import base
import episodes
from network import VECTOR


def write_graph(module: torch.nn.Module, inputs: dict[str, torch.Tensor], path: Path) -> None:
    torch.onnx.export(
        module.eval(),
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=["output"],
        dynamic_axes={name: {0: "length"} for name in inputs},
        opset_version=20,
        dynamo=False,
    )


def write(reader: episodes.Reader, features: int, work: Path, model: Path) -> None:
    line = {"embeddings": torch.zeros(5, base.WIDTH), "marks": torch.zeros(5, dtype=torch.int32)}
    write_graph(reader.encoder, line, work / "encoder.onnx")
    quantize_dynamic(
        work / "encoder.onnx",
        model / "encoder.onnx",
        op_types_to_quantize=["MatMul"],
        per_channel=True,
        weight_type=QuantType.QInt8,
    )
    lines = {"vectors": torch.zeros(3, VECTOR), "features": torch.zeros(3, features)}
    write_graph(reader.head, lines, model / "head.onnx")
