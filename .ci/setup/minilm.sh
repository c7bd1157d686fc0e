# ONNX Runtime, an optional peer, for the tests of the MiniLM encoder. They fetch the model.
onnx_home="${STITCHGUARD_CI_CACHE:-$HOME/.cache/stitchguard-ci}/onnx"
if [ ! -d "$onnx_home/node_modules/onnxruntime-node" ]; then
  npm install --prefix "$onnx_home" --ignore-scripts --no-audit --no-fund onnxruntime-node@1.31.1
fi
export NODE_PATH="$onnx_home/node_modules${NODE_PATH:+:$NODE_PATH}"
