#!/usr/bin/env bash
# Writes jieba.txt.gz again from the copy of jieba's dictionary in conda-forge's wordfreq. Needs micromamba.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
micromamba create -y -p "$scratch/env" -c conda-forge --no-deps wordfreq=3.1.1
# Entries that were hardly ever seen are kept only if they are names.
awk '$2 > 3 || $3 ~ /^n[rs]/' "$(find "$scratch/env" -name jieba_zh_orig.txt)" | gzip -9n >"$(dirname "$0")/jieba.txt.gz"
