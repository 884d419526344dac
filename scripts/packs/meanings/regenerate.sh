#!/usr/bin/env bash
# Writes data/en/meanings again from conda-forge and Debian. Needs micromamba and apt-get.
set -euo pipefail
root=$(cd "$(dirname "$0")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
micromamba create -y -p "$scratch/env" -c conda-forge --no-deps nltk_data wordfreq=3.1.1
apt-get download trans-de-en mueller7-dict dict-freedict-eng-{ara,bul,fin,fra,ind,ita,jpn,nld,por,spa,tur}
for package in *.deb; do dpkg -x "$package" debian; done
frequencies=$(dirname "$(find "$scratch/env" -name large_en.msgpack.gz -print -quit)")
cd "$root"
npm run -s packs
npx tsx scripts/packs/meanings/regenerate.ts "$scratch/env/lib/nltk_data/corpora" "$scratch/debian/usr/share" "$frequencies"
