/**
 * Finds the bibliography by how it reads, since its heading may be pages back, or missing. Each paragraph is scored
 * for the marks of a reference against the marks of a sentence, and the best-scoring stretches are taken.
 */
import { count } from './geometry';
import type { Paragraph } from './paragraphs';

const HEADING =
  /^[\divx.、一二三四五六七八九十]{0,5}(?:references?(?:cited|andnotes|list)?|(?:selected)?bibliograph(?:y|ie)|(?:literature|works)cited|notesandreferences|références(?:bibliographiques)?|literatur(?:verzeichnis)?|quellen(?:verzeichnis)?|referencias(?:bibliográficas)?|bibliografía|obrascitadas|(?:主要)?[参參]考(?:文[献獻]|资料|書目|书目))$/;
const NEXT_PART =
  /^(?:[A-Z\d]\.?\s+)?(?:Appendi|APPENDI|Annex|ANNEX|Anhang|Anexo|Apéndice|附[录錄]|Supplement(?:ary|al) [MI]|Chap[it]|CHAPTER|Kapitel|Capítulo|Acknowledg|Index$)/;

const YEAR = /(?<!\d)(?:1[89]|20)\d\d(?!\d)/;
/** Initials beside a surname: "J. Smith", "Smith, J." and "Smith JK,". */
const AUTHORS = /(?<![\p{L}.])\p{Lu}\.(?=[ ,\p{Lu}-])|\p{Ll} \p{Lu}{1,3}[,.:](?= )/gu;
const SOURCES = new RegExp(
  [
    // A year that closes a field, as against one cited in passing: "(Smith, 2019)".
    /[.,] (?:1[89]|20)\d\d[a-z]?[.:]|\p{L}\.? (?:19|20)\d\d[;,] ?\d|[.A-Z] \((?:19|20)\d\d[a-z]?\)/u,
    // The humanities' style: "Maurer, Hans (1998): Title. Berlin: Publisher."
    /^\p{Lu}[\p{L}-]+, \p{Lu}[^()]{0,80}\((?:19|20)\d\d[a-z]?\)|[.,] \p{Lu}\p{Ll}+ ?: \p{Lu}[\p{L} ]{2,30}[.,]/u,
    /\d ?(?:\(\d[\d–-]*\))? ?[:,] ?[A-Ze]?\d+ ?[-–] ?\d+(?:\.(?!\d)|,|$)|\d\(\d+\) ?[:,]/u,
    /\b(?:pp?\.|pages|S\.|[Vv]ol\.|volume) ?\d/u,
    /\b(?:In:|Proceedings|Proc\.|Journal|Conference|Transactions|Press|Verlag|Springer|Éditions|Editorial|arXiv|ISBN|[Ee]ds?\.|Hrsg|doi|DOI|PubMed|thesis)/u,
    /\[ ?(?:[JMCDRN]|EB\/OL) ?\]|出版社|学报/u,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gu',
);
/** Words that sentences need and titles seldom have. */
const SENTENCE_WORDS =
  /(?<!\p{L})(?:is|are|was|were|be|been|ha[sd]|have|[Ww]e|[Oo]ur|[Tt]h(?:is|ese|ey|at)|which|[Ii]t|can|not|also|est|sont|nous|qui|que|cette|ist|sind|wir|wird|werden|dass|nicht|es|son|se|fue)(?!\p{L})|[。了是这]|我们/gu;

/** What a stretch must score, with nothing to announce it and after a heading or earlier references. */
const UNANNOUNCED = 14;
const ANNOUNCED = 0.5;

/** `continued` says whether the page before holds references. */
export function referencesAmong(paragraphs: Paragraph[], continued: boolean): Set<Paragraph> {
  const references = new Set<Paragraph>();
  let announced = continued;
  let headed = false;
  let stretch: Paragraph[] = [];
  let [total, best, bestLength] = [0, 0, 0];
  const close = (): void => {
    if (best >= (announced ? ANNOUNCED : UNANNOUNCED)) {
      for (const paragraph of stretch.slice(0, bestLength)) references.add(paragraph);
    }
    stretch = [];
    total = best = bestLength = 0;
    announced = false;
  };

  for (const paragraph of paragraphs) {
    if (isHeading(paragraph)) {
      close();
      references.add(paragraph);
      announced = headed = true;
      continue;
    }
    const text = plain(paragraph);
    // Under the heading, an author and a title are enough.
    const bare = headed && announced && /[,，]/.test(text) && !count(text, SENTENCE_WORDS) && text.length < 400;
    const score = Math.max(scoreOf(text), bare ? ANNOUNCED : -Infinity);
    const larger = stretch.length > 0 && paragraph.size > 1.12 * stretch.at(-1)!.size && score <= 0;
    if (NEXT_PART.test(text) || larger) close();
    if (score <= 0 && !stretch.length && !announced) continue;
    stretch.push(paragraph);
    total += score;
    // An entry's last line may show none of the marks, and may be taken for a paragraph.
    if (total > best || (bestLength === stretch.length - 1 && isScrap(text))) {
      [best, bestLength] = [Math.max(best, total), stretch.length];
    }
    if (total < best - 4) close();
  }
  close();
  return references;
}

function isHeading({ lines }: Paragraph): boolean {
  const { printed } = lines[0]!;
  return (
    printed.length < 60 &&
    HEADING.test(
      printed
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s:[\]【】]/g, ''),
    )
  );
}

function isScrap(text: string): boolean {
  return text.length < 120 && /[.\d]$|\/\//.test(text) && !count(text, SENTENCE_WORDS);
}

function plain({ lines }: Paragraph): string {
  return lines
    .map((line) => line.printed)
    .join(' ')
    .normalize('NFKC');
}

function scoreOf(text: string): number {
  const sources = count(text, SOURCES);
  const dated = YEAR.test(text);
  // Initials alone may be a paper's own authors.
  const authors = dated || sources ? Math.min(count(text, AUTHORS), 2 + 2 * sources) : 0;
  return 1.5 * sources + 0.7 * authors + (dated ? 0.7 : 0) - 1.2 * count(text, SENTENCE_WORDS) - text.length / 200;
}
