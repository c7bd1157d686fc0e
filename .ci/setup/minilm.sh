# ONNX Runtime, an optional peer, for the tests of the MiniLM encoder. They fetch the model.
source .ci/tools.sh
if [ ! -d "$ci_cache/onnx/node_modules/onnxruntime-node" ]; then
  npm install --prefix "$ci_cache/onnx" --ignore-scripts --no-audit --no-fund onnxruntime-node@1.31.1
fi
export NODE_PATH=$ci_cache/onnx/node_modules
