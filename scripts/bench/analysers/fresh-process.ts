import { readTreebank } from '../../eval/conllu';
import { openLibrary } from '../../packs/library';

const WORDS_PER_SCREEN = 1500;
const SENTENCES_PER_PASSAGE = 3;

const [code = '', treebank = ''] = process.argv.slice(2);
const sentences = readTreebank(treebank);
const screens: string[][] = [];
for (let at = 0, words = WORDS_PER_SCREEN; at < sentences.length; at += SENTENCES_PER_PASSAGE) {
  if (words >= WORDS_PER_SCREEN) {
    screens.push([]);
    words = 0;
  }
  const passage = sentences.slice(at, at + SENTENCES_PER_PASSAGE);
  screens.at(-1)!.push(passage.map(({ text }) => text).join(' '));
  words += passage.flatMap((sentence) => sentence.words).filter(({ tag }) => tag !== 'PUNCT').length;
}

const library = await openLibrary();
// A load that can read nothing still has the TypeScript compiled, which the extension does not pay for.
await Promise.allSettled([library.descriptor(code).load(() => Promise.reject(new Error('No pack yet.')))]);

const started = performance.now();
const language = await library.language(code);
const load = performance.now() - started;
const [first, ...later] = screens.slice(0, -1).map((passages) => {
  const start = performance.now();
  for (const passage of passages) language.analyze(passage);
  return performance.now() - start;
});
const median = later.sort((a, b) => a - b)[later.length >> 1];
console.log(JSON.stringify({ 'load, ms': load, 'first screen, ms': first, 'later screens, ms': median }));
