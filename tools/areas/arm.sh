#!/usr/bin/env bash
# The searches' own tests for 64-bit ARM under qemu, optimised so that they run on NEON
set -euo pipefail
source tools/lib/toolchains.sh

need_rust
if [[ $(uname -m) == aarch64 || $(uname -m) == arm64 ]]; then
    exec cargo test --locked --profile vector --package winline --lib ai::
fi

need_debian aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross
need_debian qemu-aarch64 qemu-user
need_minimum_rust
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -cpu cortex-a72 -L /usr/aarch64-linux-gnu"
cargo test --locked --profile vector --target aarch64-unknown-linux-gnu --package winline --lib ai::
