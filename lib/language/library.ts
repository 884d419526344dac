import type { Dictionary, Language, LanguageDescriptor, ReadPack } from './contract';

/** Every language, each loaded on first use. */
export class LanguageLibrary {
  private readonly languages = new Map<string, Promise<Language>>();
  private readonly dictionaries = new Map<string, Promise<Dictionary>>();

  /** `read` takes a path under the folder of packs. */
  constructor(
    readonly descriptors: LanguageDescriptor[],
    private readonly read: ReadPack,
  ) {}

  descriptor(code: string): LanguageDescriptor {
    const found = this.descriptors.find((descriptor) => descriptor.code === code);
    if (!found) throw new Error(`Wordlight does not read the language "${code}".`);
    return found;
  }

  language(code: string): Promise<Language> {
    return this.once(this.languages, code, (read) => this.descriptor(code).load(read));
  }

  dictionary(code: string): Promise<Dictionary> {
    return this.once(this.dictionaries, code, (read) => this.descriptor(code).loadDictionary(read));
  }

  private once<Part>(
    loaded: Map<string, Promise<Part>>,
    code: string,
    load: (read: ReadPack) => Promise<Part>,
  ): Promise<Part> {
    let part = loaded.get(code);
    if (!part) {
      part = load((file) => this.read(`${code}/${file}`));
      loaded.set(code, part);
      // A failed load is tried again at the next use.
      part.catch(() => loaded.delete(code));
    }
    return part;
  }
}
