import { countOwnWords } from '../../lib/analysis/own-words';
import type { Study } from '../../lib/analysis/study';
import { Learner } from '../../lib/learner/learner';
import { mergeCounts, sameTextAs, timesWritten, type WordCount } from '../../lib/learner/writing/counts';
import { evidenceOf, type WritingEvidence } from '../../lib/learner/writing/evidence';
import { readPlainText } from '../../lib/sources/documents/plain-text';

/** A series of requests usually repeats one author's texts. */
const REMEMBERED_TEXTS = 500;
const counted = new Map<string, Map<string, WordCount[]>>();
let latest: { texts: WordCount[][]; evidence: WritingEvidence } | undefined;

async function wordsOf(text: string, study: Study): Promise<WordCount[]> {
  const remembered = counted.get(study.code) ?? new Map<string, WordCount[]>();
  counted.set(study.code, remembered);
  if (!remembered.has(text)) {
    if (remembered.size === REMEMBERED_TEXTS) remembered.clear();
    const { passages } = readPlainText(text);
    const own = await countOwnWords({ passages, declaredLanguage: study.code }, async (code) =>
      code === study.code ? study : undefined,
    );
    remembered.set(text, 'problem' in own ? [] : own.words);
  }
  return remembered.get(text)!;
}

/** What the model has once the user has pasted these texts, one after another. */
export async function evidenceFrom(writing: string[], study: Omit<Study, 'learner'>): Promise<WritingEvidence> {
  const { lexicon } = study.language;
  const texts: WordCount[][] = [];
  for (const text of writing) texts.push(await wordsOf(text, { ...study, learner: new Learner(lexicon, 0) }));
  if (latest?.texts.length !== texts.length || latest.texts.some((words, place) => words !== texts[place])) {
    const different: WordCount[][] = [];
    for (const words of texts) if (!different.some(sameTextAs(words))) different.push(words);
    latest = { texts, evidence: evidenceOf(timesWritten(mergeCounts(different)), lexicon) };
  }
  return latest.evidence;
}
