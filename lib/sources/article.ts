/** The main text of a page's HTML, whether it came from an open tab or was fetched. */
import { Readability } from '@mozilla/readability';
import type { MainText } from '../analysis/measure';
import { TEASER_LENGTH } from '../analysis/problem';
import { PassageBuilder, PIECE_LENGTH, pieceStart } from './dom/passage-builder';
import { markupRole, standsApart } from './dom/roles';
import { primaryLanguage } from './language-tag';

const INLINE = new Set(
  'a abbr b bdi bdo big cite data del dfn em font i ins label mark nobr q rb ruby s slot small span strike strong sub sup time u'.split(
    ' ',
  ),
);

/** Readability takes seconds on a book in one page, and such a page is nearly all main text. */
const MAX_ELEMENTS_TO_SIFT = 40_000;

/** Reference lists, footnotes and their marks, as MediaWiki, DPUB-ARIA, Markdown and journal sites label them. */
const APPARATUS = [
  '.references, .reflist, .refbegin, .navbox, .mw-editsection, sup.reference, cite.citation',
  '[role=doc-bibliography], [role=doc-endnotes], [role=doc-footnote], [role=doc-noteref]',
  '.footnotes, .ref-list, .bibliography, .ltx_bibliography, .csl-bib-body',
].join();
/** A page that is nearly all notes is about them, or the label is on a wrapper. */
const MOST_APPARATUS = 0.9;
const ENDING_LENGTH = 40;

/** Puts each serialised shadow tree where it is drawn, with its slots filled. */
function flattenShadowTrees(scope: ParentNode): void {
  for (const template of [...scope.querySelectorAll<HTMLTemplateElement>('template[shadowrootmode]')].reverse()) {
    const { parentElement: host, content } = template;
    if (!host) continue;
    template.remove();
    const light = [...host.childNodes];
    for (const slot of content.querySelectorAll('slot')) {
      const assigned = light.filter((node) => ((node as Element).slot ?? '') === slot.name);
      if (assigned.length > 0) slot.replaceChildren(...assigned);
    }
    flattenShadowTrees(content);
    host.replaceChildren(content);
  }
}

function read(parent: Node, builder: PassageBuilder, keepsLines: boolean): void {
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) {
      const { data } = node;
      for (let piece = 0; piece * PIECE_LENGTH < data.length; piece++) {
        if (piece > 0) builder.end();
        const start = pieceStart(data, piece);
        builder.add(node, data.slice(start, pieceStart(data, piece + 1)), start, keepsLines);
      }
    } else if (node instanceof Element) {
      const role = markupRole(node) ?? (INLINE.has(node.localName) ? 'inline' : 'block');
      const apart = role === 'gap' || standsApart(node);
      const separate = (): void =>
        role === 'block' || role === 'break' ? builder.end() : apart ? builder.gap() : undefined;
      separate();
      if (role === 'block' || role === 'inline') read(node, builder, keepsLines || node.localName === 'pre');
      separate();
    }
  }
}

function dropApparatus(body: HTMLElement): void {
  const found = body.querySelectorAll(APPARATUS);
  const most = found.length > 0 ? MOST_APPARATUS * body.textContent.length : 0;
  for (const element of found) if (element.textContent.length < most) element.replaceWith(' ');
}

function mainOf(page: Document): Node | null | undefined {
  flattenShadowTrees(page);
  dropApparatus(page.body);
  if (page.getElementsByTagName('*').length > MAX_ELEMENTS_TO_SIFT) return page.body;
  return new Readability(page, { keepClasses: true, serializer: (node) => node }).parse()?.content;
}

function endingOf(page: Document, main: Node): string | undefined {
  const walker = page.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  let last: string | undefined;
  while (walker.nextNode()) {
    const text = walker.currentNode.nodeValue!.trim();
    if (text.length >= ENDING_LENGTH) last = text;
  }
  return last?.slice(-ENDING_LENGTH).toWellFormed();
}

function asksForLogin(page: Document, showsPassword = page.querySelector('input[type=password]') !== null): boolean {
  const facts = [...page.querySelectorAll('script[type="application/ld+json"]')];
  return showsPassword || facts.some(({ textContent }) => /"isAccessibleForFree"\s*:\s*"?false/i.test(textContent));
}

/**
 * `walled` says that the text is probably only what a stranger is shown. A tab can tell whether a password field is in
 * sight, and gives that as `showsPassword`.
 */
export function articleOf(
  source: string,
  isPlainText: boolean,
  showsPassword?: boolean,
): MainText & { walled: boolean } {
  const page = new DOMParser().parseFromString(isPlainText ? '' : source, 'text/html');
  const declaredLanguage = primaryLanguage(page.documentElement.lang);
  // Before Readability, which strips forms and scripts.
  const restricted = asksForLogin(page, showsPassword);
  if (isPlainText) page.body.append(source);
  const main = isPlainText ? page.body : mainOf(page);
  const builder = new PassageBuilder();
  if (main) read(main, builder, isPlainText);
  builder.end();
  const passages = builder.passages.map(({ text }) => text);
  const walled = restricted && passages.join('').length < TEASER_LENGTH;
  return { passages, declaredLanguage, ending: main ? endingOf(page, main) : undefined, walled };
}
