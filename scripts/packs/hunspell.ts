import { append, readPackageFile } from './sources';

interface Affix {
  suffix: boolean;
  strip: string;
  add: string;
  condition: RegExp;
  /** The flags of affixes that may be added after this one. */
  then: string[];
}

export interface SpelledForm {
  form: string;
  /** The flag of the affix that made it, or '' for the stem itself. */
  flag: string;
  /** The form after that affix alone, where a second followed it. */
  base: string;
}

/** Each stem of a Hunspell dictionary with one-character flags, in its own case. A prefix makes a new stem. */
export function* readHunspell(name: string): Generator<{ stem: string; flags: string[]; forms: SpelledForm[] }> {
  const affixes = new Map<string, Affix[]>();
  const rules = readPackageFile(`${name}/index.aff`).matchAll(/^(PFX|SFX) (\S+) +(\S+) +([^\s/]+)\/?(\S*) +(\S+)/gm);
  for (const [, kind, flag, strip, add, then, condition] of rules) {
    append(affixes, flag!, {
      suffix: kind === 'SFX',
      strip: strip === '0' ? '' : strip!,
      add: add === '0' ? '' : add!,
      condition: new RegExp(kind === 'SFX' ? `${condition}$` : `^${condition}`),
      then: [...then!],
    });
  }

  function inflect(stem: string, flags: string[]): SpelledForm[] {
    return flags.flatMap((flag) =>
      (affixes.get(flag) ?? []).flatMap(({ suffix, strip, add, condition, then }) => {
        if (!condition.test(stem) || !(suffix ? stem.endsWith(strip) : stem.startsWith(strip))) return [];
        const form = suffix ? stem.slice(0, stem.length - strip.length) + add : add + stem.slice(strip.length);
        return [
          { form, flag, base: form },
          ...inflect(form, then).map((further) => ({ form: further.form, flag, base: form })),
        ];
      }),
    );
  }

  for (const line of readPackageFile(`${name}/index.dic`).split('\n').slice(1)) {
    const [stem = '', letters = ''] = line.trim().split('/');
    const flags = [...letters].filter((flag) => affixes.get(flag)?.[0]?.suffix);
    const prefixed = inflect(
      stem,
      [...letters].filter((flag) => !flags.includes(flag)),
    );
    for (const word of [stem, ...prefixed.map(({ form }) => form)]) {
      yield { stem: word, flags, forms: [{ form: word, flag: '', base: word }, ...inflect(word, flags)] };
    }
  }
}
