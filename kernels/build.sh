#!/usr/bin/env bash
# Compiles the kernels into FOLDER, by default weights/. It needs Zig 0.15.2 (`pip install ziglang==0.15.2`),
# whose C++ compiler gives the same bytes on any machine. STITCHGUARD_ZIG names its command.
set -euo pipefail
out=$(realpath "${1:-$(dirname "$0")/../weights}")
cd "$(dirname "$0")"
zig=${STITCHGUARD_ZIG:-python-zig}
objects=$(mktemp -d)
trap 'rm -rf "$objects"' EXIT

# With no fused multiply-add, every processor rounds alike.
compile() {
  "$zig" clang -c -std=c++20 -O3 -ffp-contract=off -fno-math-errno -ffreestanding -fno-exceptions -fno-rtti \
    -fno-strict-aliasing -fno-vectorize -fvisibility=hidden -Wall -Wextra -Werror -Wno-psabi "$@"
}
native=(--target=x86_64-linux -fPIC -mno-gather -mno-scatter -fno-stack-protector)

compile --target=wasm32 -msimd128 -DPROCESSOR=wasm kernels.cpp -o "$objects/wasm.o"
compile "${native[@]}" -mavx2 -DPROCESSOR=avx2 kernels.cpp -o "$objects/avx2.o"
compile "${native[@]}" -mavx512{f,dq,bw,vl,vnni} -DPROCESSOR=avx512 kernels.cpp -o "$objects/avx512.o"
compile "${native[@]}" addon.cpp -o "$objects/addon.o"

"$zig" wasm-ld --no-entry --import-memory --strip-all --stack-first -z stack-size=32768 \
  "$objects/wasm.o" -o "$out/kernels.wasm"
"$zig" ld.lld -shared --strip-all -z noexecstack "$objects"/{addon,avx2,avx512}.o -o "$out/kernels-linux-x64.node"
chmod 644 "$out/kernels.wasm" "$out/kernels-linux-x64.node"
