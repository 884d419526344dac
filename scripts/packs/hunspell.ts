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
}

/** Each stem of a Hunspell dictionary whose flags are single characters, in its own case, with its flags and forms. */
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
        return [{ form, flag }, ...inflect(form, then).map((further) => ({ form: further.form, flag }))];
      }),
    );
  }

  for (const line of readPackageFile(`${name}/index.dic`).split('\n').slice(1)) {
    const [stem = '', letters = ''] = line.trim().split('/');
    const flags = [...letters];
    yield { stem, flags, forms: [{ form: stem, flag: '' }, ...inflect(stem, flags)] };
  }
}
