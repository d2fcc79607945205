#!/usr/bin/env bash
# The core and the terminal game, and the linters for scripts
set -euo pipefail
source tools/lib/toolchains.sh
source tools/lib/lint.sh

say "Linting scripts"
need_program shellcheck 0.11.0
scripts sh sh | on_each shellcheck --external-sources --source-path=SCRIPTDIR

python_files=$(scripts py python)
if [[ -n $python_files ]]; then
    need_program ruff 0.16.9
    need_program mypy 2.3.0
    on_each ruff format --no-cache --check <<<"$python_files"
    on_each ruff check --no-cache <<<"$python_files"
    on_each mypy --strict --scripts-are-modules --cache-dir "$cache/mypy" <<<"$python_files"
fi

say "Linting Rust"
need_rust
cargo fmt --all --check
lint_rust --features winline/training

say "Running the Rust tests"
cargo test --locked
