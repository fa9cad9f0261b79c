"""Serves a T5 model as OpenAI chat completions: llama.cpp's server runs no encoder-decoder.

Usage: python serve-t5.py <model on Hugging Face> <port>
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

torch.set_num_threads(1)
name, port = sys.argv[1:]
tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForSeq2SeqLM.from_pretrained(name)


def held_to(choices):
    """The tokens that may follow an answer's beginning, as `generate` asks for them."""
    spellings = tokenizer(choices).input_ids

    def allowed(_batch, written):
        begun = written.tolist()[1:]
        return [ids[len(begun)] for ids in spellings if ids[: len(begun)] == begun]

    return allowed


def complete(request):
    prompt = "\n\n".join(message["content"] for message in request["messages"])
    tokens = tokenizer(prompt, return_tensors="pt")
    choices = request.get("structured_outputs", {}).get("choice")
    output = model.generate(
        **tokens,
        max_new_tokens=request["max_tokens"],
        prefix_allowed_tokens_fn=choices and held_to(choices),
        return_dict_in_generate=True,
        output_logits=True,
    )
    written = output.sequences[0][1:]
    positions = []
    for token, logits in zip(written, output.logits):
        logprobs = logits[0].log_softmax(-1)
        likeliest = logprobs.topk(request.get("top_logprobs", 1)).indices
        chosen, *top = (
            {"token": tokenizer.decode(id), "logprob": logprobs[id].item()}
            for id in (token, *likeliest)
        )
        positions.append({**chosen, "top_logprobs": top})
    text = tokenizer.decode(written, skip_special_tokens=True)
    choice = {
        "message": {"role": "assistant", "content": text},
        "finish_reason": "stop" if written[-1] == tokenizer.eos_token_id else "length",
        "logprobs": {"content": positions},
    }
    usage = {"prompt_tokens": tokens.input_ids.shape[1], "completion_tokens": len(written)}
    return {"choices": [choice], "usage": usage}


class Handler(BaseHTTPRequestHandler):
    def reply(self, body):
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def do_GET(self):
        self.reply({"status": "ok"})

    def do_POST(self):
        self.reply(complete(json.loads(self.rfile.read(int(self.headers["content-length"])))))


HTTPServer(("127.0.0.1", int(port)), Handler).serve_forever()
