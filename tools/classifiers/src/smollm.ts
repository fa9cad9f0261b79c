// Fetches a SmolLM2 model from its publisher, and writes it as llama.cpp reads it.
import * as z from "zod";
import { type Tensor, type Value, value, writeGguf } from "./gguf.ts";

const [NORMAL_TOKEN, CONTROL_TOKEN] = [1, 3];

const modelConfig = z.object({
  num_hidden_layers: z.number(),
  num_attention_heads: z.number(),
  num_key_value_heads: z.number(),
  hidden_size: z.number(),
  intermediate_size: z.number(),
  max_position_embeddings: z.number(),
  rms_norm_eps: z.number(),
  rope_theta: z.number(),
  bos_token_id: z.number(),
  eos_token_id: z.number(),
});
type ModelConfig = z.output<typeof modelConfig>;

const tokenizerConfig = z.object({ chat_template: z.string() });
const tokenizerFile = z.object({
  added_tokens: z.array(z.object({ id: z.number() })),
  model: z.object({ vocab: z.record(z.string(), z.number()), merges: z.array(z.string()) }),
});
const weightsHeader = z.record(z.string(), z.unknown());
const weightEntry = z.object({
  dtype: z.literal("BF16"),
  shape: z.array(z.number()),
  data_offsets: z.tuple([z.number(), z.number()]),
});

/** The parts of a tensor's name, as Transformers has them and as llama.cpp does. */
const NAMES = Object.entries({
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  "model.layers": "blk",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
});

async function download(repository: string, file: string): Promise<Response> {
  const response = await fetch(`https://huggingface.co/${repository}/resolve/main/${file}`);
  if (response.ok) return response;
  throw new Error(`Cannot download ${file} of ${repository}: HTTP ${response.status}.`);
}

/** Transformers pairs a head's two halves for rotation; llama.cpp pairs neighbouring rows. */
function interleaved(data: Buffer, config: ModelConfig): Buffer {
  const [rowBytes, head] = [
    config.hidden_size * 2,
    config.hidden_size / config.num_attention_heads,
  ];
  const rows = Array.from({ length: data.length / rowBytes }, (_, row) => {
    const inHead = row % head;
    const from = row - inHead + Math.floor(inHead / 2) + (inHead % 2) * (head / 2);
    return data.subarray(from * rowBytes, (from + 1) * rowBytes);
  });
  return Buffer.concat(rows);
}

function widened(data: Buffer): Buffer {
  const floats = Buffer.alloc(data.length * 2);
  for (let at = 0; at < data.length; at += 2) data.copy(floats, at * 2 + 2, at, at + 2);
  return floats;
}

function tensorsOf(file: Buffer, config: ModelConfig): Tensor[] {
  const start = 8 + Number(file.readBigUInt64LE());
  const header = weightsHeader.parse(JSON.parse(file.toString("utf8", 8, start)));
  return Object.entries(header)
    .filter(([key]) => key !== "__metadata__")
    .map(([key, entry]) => {
      const { shape, data_offsets: range } = weightEntry.parse(entry);
      const name = NAMES.reduce((sofar, [theirs, ours]) => sofar.replace(theirs, ours), key);
      const data = file.subarray(start + range[0], start + range[1]);
      if (shape.length === 1) return { name, shape, type: "F32", data: widened(data) };
      const isRotated = /attn_[qk]\./.test(name);
      return { name, shape, type: "BF16", data: isRotated ? interleaved(data, config) : data };
    });
}

function modelMetadata(config: ModelConfig): Record<string, Value> {
  return {
    "general.architecture": value.string("llama"),
    "llama.block_count": value.uint(config.num_hidden_layers),
    "llama.context_length": value.uint(config.max_position_embeddings),
    "llama.embedding_length": value.uint(config.hidden_size),
    "llama.feed_forward_length": value.uint(config.intermediate_size),
    "llama.attention.head_count": value.uint(config.num_attention_heads),
    "llama.attention.head_count_kv": value.uint(config.num_key_value_heads),
    "llama.attention.layer_norm_rms_epsilon": value.float(config.rms_norm_eps),
    "llama.rope.freq_base": value.float(config.rope_theta),
    "tokenizer.ggml.bos_token_id": value.uint(config.bos_token_id),
    "tokenizer.ggml.eos_token_id": value.uint(config.eos_token_id),
  };
}

function tokenizerMetadata(tokenizer: z.output<typeof tokenizerFile>): Record<string, Value> {
  const special = new Set(tokenizer.added_tokens.map(({ id }) => id));
  const tokens = Object.entries(tokenizer.model.vocab).sort((one, other) => one[1] - other[1]);
  const types = tokens.map(([, id]) => (special.has(id) ? CONTROL_TOKEN : NORMAL_TOKEN));
  return {
    "tokenizer.ggml.model": value.string("gpt2"),
    "tokenizer.ggml.pre": value.string("smollm"),
    "tokenizer.ggml.add_bos_token": value.boolean(false),
    "tokenizer.ggml.tokens": value.strings(tokens.map(([token]) => token)),
    "tokenizer.ggml.token_type": value.ints(types),
    "tokenizer.ggml.merges": value.strings(tokenizer.model.merges),
  };
}

export async function writeSmolLm(size: string, path: string): Promise<void> {
  const repository = `HuggingFaceTB/SmolLM2-${size}-Instruct`;
  const json = async (file: string): Promise<unknown> => (await download(repository, file)).json();
  const config = modelConfig.parse(await json("config.json"));
  const { chat_template: template } = tokenizerConfig.parse(await json("tokenizer_config.json"));
  const metadata = {
    ...modelMetadata(config),
    ...tokenizerMetadata(tokenizerFile.parse(await json("tokenizer.json"))),
    "tokenizer.chat_template": value.string(template),
  };
  const weights = await (await download(repository, "model.safetensors")).arrayBuffer();
  await writeGguf(path, metadata, tensorsOf(Buffer.from(weights), config));
}
