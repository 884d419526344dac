/** Shows what a dictionary or a service supplied. It is built anew from text and bare tags, so nothing can load or run. */
import { type ComponentChildren, h, type VNode } from 'preact';
import type { Definition } from '../../explain/imported/article';

const KEPT =
  'b i u s em strong small sub sup br p div ul ol li dl dt dd blockquote table thead tbody tr td th ruby rt rp details summary';
/** With the nearest that HTML has to the tags of XDXF, which StarDict files often hold. */
const TAGS = new Map([
  ...KEPT.split(' ').map((tag): [string, string] => [tag, tag]),
  ...Object.entries({ k: 'b', abr: 'i', ex: 'i', def: 'div', h1: 'p', h2: 'p', h3: 'p', h4: 'p', section: 'div' }),
]);
const DROPPED = 'script, style, noscript, iframe, object, svg, math, textarea, select, audio, video, rref';
const LONGEST = 30_000;

function rebuild(node: Node): ComponentChildren {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(DROPPED)) return null;
  const [tag, children] = [TAGS.get(node.localName), [...node.childNodes].map(rebuild)];
  return tag ? h(tag, null, ...children) : children;
}

export function DefinitionView({ definition: { kind, label, body } }: { definition: Definition }): VNode {
  const text = body.length > LONGEST ? `${body.slice(0, LONGEST)}…` : body;
  // A parsed document is inert. Without its forms, no field's name can stand in for a node's properties.
  const parse = (): Node => new DOMParser().parseFromString(text.replace(/<form/gi, '<div'), 'text/html').body;
  return (
    <div class={`definition ${kind}`} dir="auto">
      {label && <span class="pos">{label} </span>}
      {kind === 'html' ? rebuild(parse()) : text}
    </div>
  );
}
