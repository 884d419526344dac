import { expect, test } from 'vitest';
import { sourcesOf } from './files';

async function read(files) {
  const given = Object.entries(files).map(([path, content]) => ({ path, file: new Blob([content]) }));
  const { sources, passedOver } = await sourcesOf(given);
  const texts = {};
  for (const { name, read } of sources) {
    texts[name] = await read(new AbortController().signal).then(
      ({ passages }) => passages,
      ({ message }) => message,
    );
  }
  return { texts, passedOver };
}

test('a LaTeX project is one document, whatever the order, and even if it includes itself', async () => {
  const files = {
    'paper/parts/one.tex': 'First.\\input{main}',
    'paper/main.tex': '\\begin{document}\\input{parts/one}% \\input{old}\n\\include{two.tex}\\end{document}',
    'paper/two.tex': 'Second.',
    'paper/plot.png': 'x',
    'paper/.git/notes.txt': 'Hidden.',
  };
  expect(await read(files)).toEqual({
    texts: { 'paper/main.tex': ['First.', 'Second.'] },
    passedOver: ['paper/plot.png'],
  });
});

test('wrapped lines are joined, whatever the line ends and byte order mark', async () => {
  const text = 'A Title\nThis line was wrapped by hand in the middle of an archi-\ntecture, and then\nagain.\nNext.';
  const passages = [
    'A Title',
    'This line was wrapped by hand in the middle of an archi-\ntecture, and then again.',
    'Next.',
  ];
  const { texts } = await read({
    'unix.txt': text,
    'windows.TXT': `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'old-mac.tex': 'Kept % a remark\rtoo.',
    'wide.txt': Buffer.from(`\ufeff${text}`, 'utf16le'),
  });
  expect(Object.values(texts)).toEqual([passages, passages, ['Kept too.'], passages]);
});

test('each bad file has its own cause', async () => {
  const { texts } = await read({
    'a.txt': '',
    'b.doc': 'x',
    'c.docx': 'no zip',
    'd.tex': Buffer.from('café au lait', 'latin1'),
  });
  expect(Object.values(texts)).toEqual(
    [/empty/, /kind of file/, /damaged/, /UTF-8/].map((cause) => expect.stringMatching(cause)),
  );
});
