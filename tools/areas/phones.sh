#!/usr/bin/env bash
# The static library for Android and for iOS, built with the oldest supported Rust
set -euo pipefail
source tools/lib/toolchains.sh

targets=(aarch64-linux-android aarch64-apple-ios)
need_rust
need_minimum_rust
say "Building for ${targets[*]} with $(rustc --version)"
# A static library is not linked, so it needs neither the NDK nor Xcode.
for target in "${targets[@]}"; do
    cargo rustc --locked --package winline-ffi --crate-type staticlib --profile quick --target "$target"
done
