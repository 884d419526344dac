import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLatex } from './latex';

test.each([
  ['A \\emph{bold \\textbf{claim}}~\\citep[p.~3]{smith:grammar} holds.', ['A bold claim holds.']],
  ['Ten \\% more% a remark\n  over.', ['Ten moreover.']],
  ['A line % a remark\n\nAnother.', ['A line', 'Another.']],
  ['If $x \\in \\text{abstruse}$ or \\(y\\) or \\[ z \\] or $$w$$ then \\$5.', ['If or or or then 5.']],
  ['A lone $ sign.\n\nThe $x$ rest.', ['A lone sign.', 'The rest.']],
  ['Before\\begin{align*} \\text{hidden} \\end{align*}after', ['Before', 'after']],
  ['\\section*[Short]{The Method}\\label{sec:method}It works.', ['The Method', 'It works.']],
  ['caf\\\'e na\\"{\\i}ve gar\\c{c}on Stra\\ss e hy\\-phen', ['café naïve garçon Straße hyphen']],
  ['\\begin{itemize}[noitemsep]\\item[a] one\\item two\\end{itemize}', ['one', 'two']],
  [
    '\\newcommand{\\foo}[1]{hidden #1}\\def\\bar#1{hidden}See \\href{http://a.b/c}{this} \\verb|hidden|.',
    ['See this .'],
  ],
  ['Kept \\iffalse hidden \\fi too, in \\textcolor{red}{color}.', ['Kept too, in color.']],
  ['Text.\\begin{thebibliography}{9}\\bibitem{a} Hidden.\\end{thebibliography}', ['Text.']],
])('%s', (source, passages) => {
  expect(readLatex(source).passages).toEqual(passages);
});

test('takes the title from the preamble, and no prose from it or from after the end', () => {
  const source =
    '\\documentclass{article}\\title{On \\emph{Trees}\\thanks{Funded.}}\\foo{bar}\\begin{document}Body.\\end{document}Notes';
  expect(readLatex(source)).toMatchObject({ title: 'On Trees', passages: ['Body.'] });
});

test('leaves no markup behind, however broken the source', () => {
  const piece = fc.constantFrom(
    ...'\\ { } $ % [ ] \\begin \\end {equation} \\cite \\verb \\def \\" word'.split(' '),
    ' ',
    '\n\n',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      expect(readLatex(`${pieces.join('')} `).passages.join()).not.toMatch(/[\\{}$]/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
