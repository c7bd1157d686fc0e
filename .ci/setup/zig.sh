# Zig, whose C++ compiler must reproduce the committed kernels.
source .ci/tools.sh
python_install "$ci_cache/zig" ziglang==0.15.2
export STITCHGUARD_ZIG=$ci_cache/zig/bin/python-zig
