/** The sample's texts, written for it: three levels of difficulty, and a paper. */
export interface SampleText {
  file: string;
  title: string;
  paragraphs: string[];
}

export const ARTICLE: SampleText = {
  file: 'article.html',
  title: 'The salt marsh that holds back the sea',
  paragraphs: [
    'Twice a day the tide creeps over the mud at the edge of the estuary, and twice a day it drains away. To most visitors the marsh looks desolate. To the people who live behind it, it is the reason that their kitchens are still dry.',
    'For a century the town relied on a concrete wall. It was expensive to keep up, and each winter the waves found a new crevice in it. After one ferocious storm, the council made a decision that many thought was foolhardy: it cut a hole in the wall and let the sea into the fields behind.',
    'Within three years, hardy plants had covered the old farmland. Their roots trap sediment, so the ground rises a little with every tide. A wave that crosses the marsh loses most of its strength before it reaches the first house.',
    'Not everyone is convinced. Some farmers still resent the loss of land that their families worked for generations, and engineers say that no marsh can keep pace with the sea for ever. But the birds have come back in their thousands, and the town has not had a flood since. Other places along the coast are now watching closely, and two of them plan to try the same thing next year.',
  ],
};

export const BOOKMARKS: SampleText[] = [
  ARTICLE,
  {
    file: 'easy.html',
    title: 'A library on a bus',
    paragraphs: [
      'Every Tuesday a blue bus stops in front of the village school. It has no seats, because it is full of books. The children wait for it at the gate, and their parents often come too.',
      'The driver knows what everyone likes to read. She brings stories about animals for the youngest children, and books about history for an old man who lives by the river. If she does not have a book, she writes its name down and brings it the next week. The bus is old and its engine sputters, but nobody wants a new one. It has been part of the village for twenty years.',
    ],
  },
  {
    file: 'hard.html',
    title: 'In defence of the footnote',
    paragraphs: [
      'The footnote has long been derided as the refuge of the pedant, a repository for abstruse quibbles that no sensible reader would peruse. Publishers, ever parsimonious, banish it to the back of the book.',
      'This disdain is misplaced. A good footnote is a place for candour: there the author may concede a doubt, rebuke a rival or indulge a digression without impeding the argument. Some of the most mordant wit in the language lurks at the bottom of the page, in type so diminutive that only the assiduous ever find it.',
    ],
  },
];

export const PAPER: SampleText = {
  file: 'paper.pdf',
  title: 'How wounds heal: a short overview',
  paragraphs: [
    'Healing begins within seconds of an injury. The vessels around the wound constrict, and platelets adhere to the exposed collagen. A mesh of fibrin then turns this loose plug into a stable clot, which stops the bleeding and acts as a scaffold for the cells that follow.',
    'Inflammation comes next. Neutrophils arrive first and engulf bacteria and debris. They are followed by macrophages, which secrete the signals that tell the tissue to grow again. The wound is red and swollen at this stage, which is a normal part of the process.',
    'Over the following weeks, fibroblasts proliferate and lay down new tissue, while capillaries grow in from the edges. The scar that remains is remodelled for a year or more, but it never regains the full tensile strength of the skin that it replaced.',
  ],
};
