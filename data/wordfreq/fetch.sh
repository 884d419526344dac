#!/usr/bin/env bash
# Copies word frequency lists here from conda-forge. Needs micromamba. Usage: fetch.sh LANGUAGE_CODE...
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
micromamba create -y -p "$scratch/env" -c conda-forge --no-deps wordfreq=3.1.1
for code in "$@"; do
  find "$scratch/env" -name "large_$code.msgpack.gz" -exec cp {} "$(dirname "$0")" \;
done
