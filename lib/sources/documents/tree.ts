import type { Role } from '../dom/roles';

/** The paragraphs of a parsed document, in order. */
export function paragraphsIn(root: Node, roleOf: (element: Element) => Role): string[] {
  const paragraphs = [''];
  function read(parent: Node): void {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.TEXT_NODE) paragraphs[paragraphs.length - 1] += node.nodeValue!;
      if (node.nodeType !== node.ELEMENT_NODE) continue;
      const role = roleOf(node as Element);
      if (role === 'gap') paragraphs[paragraphs.length - 1] += ' ';
      if (role === 'block' || role === 'break') paragraphs.push('');
      if (role === 'block' || role === 'inline') read(node);
      if (role === 'block') paragraphs.push('');
    }
  }
  read(root);
  return paragraphs.map((paragraph) => paragraph.replace(/\s+/g, ' '));
}
