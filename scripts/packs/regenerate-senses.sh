#!/usr/bin/env bash
# Writes data/{es,fr,de}/senses.tsv.gz again from conda-forge and Debian. Needs micromamba and apt-get.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
micromamba create -y -p "$scratch/env" -c conda-forge --no-deps nltk_data
apt-get download trans-de-en dict-freedict-fra-eng
for package in *.deb; do dpkg -x "$package" debian; done
cd "$root"
npx tsx scripts/packs/regenerate-senses.ts "$scratch/env/lib/nltk_data/corpora" "$scratch/debian/usr/share"
