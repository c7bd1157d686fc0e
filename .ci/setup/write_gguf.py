"""Fetch SmolLM2-135M-Instruct and save it for llama.cpp: write_gguf.py OUT_FILE.

The conda-forge build of llama.cpp comes without the project's own converter.
"""

import json
import sys
from pathlib import Path

import ml_dtypes
import numpy as np
from gguf import (
    MODEL_ARCH,
    GGMLQuantizationType,
    GGUFWriter,
    SpecialVocab,
    TensorNameMap,
    TokenType,
    quantize,
)
from huggingface_hub import snapshot_download
from numpy.typing import NDArray
from safetensors import deserialize

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
Weights = NDArray[np.float32]


def describe_network(writer: GGUFWriter, config: dict[str, int]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def describe_tokenizer(writer: GGUFWriter, folder: Path) -> None:
    tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
    by_id = {index: text for text, index in tokenizer["model"]["vocab"].items()}
    kinds = [TokenType.NORMAL] * len(by_id)
    for added in tokenizer["added_tokens"]:
        kinds[added["id"]] = TokenType.CONTROL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([by_id[index] for index in range(len(by_id))])
    writer.add_token_types(kinds)
    # The merges, the special tokens and the chat template.
    SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)


def pair_rotary_rows(weights: Weights, head_size: int) -> Weights:
    """llama.cpp rotates neighbouring rows; Transformers, rows half a head apart."""
    rows = np.arange(len(weights))
    place = rows % head_size
    return weights[rows - place + place // 2 + place % 2 * (head_size // 2)]


def add_weights(writer: GGUFWriter, folder: Path, config: dict[str, int]) -> None:
    names = TensorNameMap(MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    for key, stored in deserialize((folder / "model.safetensors").read_bytes()):
        name = names.get_name(key, try_suffixes=[".weight"])
        if name is None or stored["dtype"] != "BF16":
            sys.exit(f"{REPOSITORY} has an unexpected tensor: {key}")
        flat = np.frombuffer(stored["data"], ml_dtypes.bfloat16)
        weights = flat.astype(np.float32).reshape(stored["shape"])
        if name.endswith(("attn_q.weight", "attn_k.weight")):
            weights = pair_rotary_rows(weights, head_size)
        if weights.ndim == 1:
            writer.add_tensor(name, weights)
        else:
            eight_bits = GGMLQuantizationType.Q8_0
            writer.add_tensor(name, quantize(weights, eight_bits), raw_dtype=eight_bits)


def main(target: Path) -> None:
    wanted = ["*.json", "model.safetensors"]
    folder = Path(snapshot_download(REPOSITORY, allow_patterns=wanted))
    config = json.loads((folder / "config.json").read_bytes())
    unfinished = target.with_suffix(".part")
    writer = GGUFWriter(unfinished, "llama")
    describe_network(writer, config)
    describe_tokenizer(writer, folder)
    add_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.rename(target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
