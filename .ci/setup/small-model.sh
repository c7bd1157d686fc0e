# llama.cpp and a tiny chat model. test/small-model.test.ts starts and stops the server itself.
small_model="${STITCHGUARD_CI_CACHE:-$HOME/.cache/stitchguard-ci}/small-model"
export STITCHGUARD_LLAMA_SERVER="$small_model/llama/bin/llama-server"
export STITCHGUARD_SMALL_MODEL="$small_model/smollm2-135m.gguf"

if [ ! -x "$STITCHGUARD_LLAMA_SERVER" ]; then
  micromamba create --quiet --yes --prefix "$small_model/llama" -c conda-forge 'llama.cpp=*=cpu*'
fi
if [ ! -x "$small_model/python/bin/mypy" ]; then
  python3 -m venv "$small_model/python"
  "$small_model/python/bin/pip" install --quiet gguf huggingface_hub ml_dtypes safetensors ruff mypy
fi
if [ ! -f "$STITCHGUARD_SMALL_MODEL" ]; then
  "$small_model/python/bin/python" .ci/setup/write_gguf.py "$STITCHGUARD_SMALL_MODEL"
fi
