import { marked } from 'marked';
import { articleOf } from '../article';
import { markupRole, type Role, standsApart } from '../dom/roles';
import { type DocumentText, proseOf } from './document';
import { paragraphsIn } from './tree';

const FRONT_MATTER = /^---\n(?=[\w-]+:)([^]*?)\n(?:---|\.\.\.)\n/;
/** Formulas and citation keys as Pandoc writes them. A price has no closing dollar sign that follows a non-space. */
const NOT_PROSE = /\$\$[^$]+\$\$|\$(?=\S)[^$\n]{0,200}[^$\s]\$(?!\d)|(?<!\w)@[\w:-]+/g;

function roleInMarkdown(element: Element): Role {
  if (standsApart(element)) return 'gap';
  return markupRole(element) ?? (/^(?:a|b|i|u|em|strong|span|mark)$/.test(element.localName) ? 'inline' : 'block');
}

/** All of it is the author's, so nothing is sifted as on a web page. */
export function readMarkdown(source: string): DocumentText {
  const [frontMatter = '', fields = ''] = FRONT_MATTER.exec(source) ?? [];
  const html = marked.parse(source.slice(frontMatter.length).replace(NOT_PROSE, ' '), { async: false });
  const { body } = new DOMParser().parseFromString(html, 'text/html');
  for (const code of body.querySelectorAll('pre')) code.remove();
  const title = /^title: *["']?(.*[^"'\s])/m.exec(fields)?.[1] ?? body.querySelector('h1')?.textContent;
  return proseOf(paragraphsIn(body, roleInMarkdown), title);
}

export function readHtml(source: string): DocumentText {
  const { passages, declaredLanguage } = articleOf(source, false);
  const { title } = new DOMParser().parseFromString(source, 'text/html');
  return { ...proseOf(passages, title), declaredLanguage };
}
