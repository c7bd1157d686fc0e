# llama.cpp and a tiny chat model. test/small-model.test.ts starts and stops the server itself.
source .ci/tools.sh
export STITCHGUARD_LLAMA_SERVER=$ci_cache/small-model/llama/bin/llama-server
export STITCHGUARD_SMALL_MODEL=$ci_cache/small-model/smollm2-135m.gguf
export STITCHGUARD_CONVERTER_PYTHON=$ci_cache/small-model/python/bin/python

[ -x "$STITCHGUARD_LLAMA_SERVER" ] || conda_install "$ci_cache/small-model/llama" 'llama.cpp=*=cpu*'
python_install "$ci_cache/small-model/python" \
  gguf==0.19.0 huggingface-hub==2.8.0 ml-dtypes==0.7.0 safetensors==0.8.0
[ -f "$STITCHGUARD_SMALL_MODEL" ] ||
  "$STITCHGUARD_CONVERTER_PYTHON" .ci/setup/write_gguf.py "$STITCHGUARD_SMALL_MODEL"
