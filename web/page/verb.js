// A verb's page: its frames with their evidence, the dictionary's entry, and its slots with their head words.

import { address, ask, frameAddress, here, parameter, verbAddress } from './address.js';
import { bar, element, h, joined, paged, panel } from './dom.js';
import { brief, counted, fileName, grouped, percent } from './format.js';
import {
  chip,
  chips,
  downloads,
  foldingRow,
  heading,
  link,
  rowHeadings,
  sentences,
  verbIndex,
} from './parts.js';

const rejectedShown = 25;
const framesOpen = 12;

/** @param {Frame} frame */
function fate({ accepted, predicted, verdict }) {
  if (!accepted) return verdict;
  return predicted ? 'predicted' : 'confirmed';
}

/**
 * Many clauses from few documents are often one formula, repeated.
 * @param {Frame} frame
 */
const isNarrow = ({ k, documents }) => documents > 0 && documents <= 3 && k >= 10 * documents;

/**
 * Nothing for a clause, whose head is only its comma or conjunction.
 * @param {Slot} slot
 * @param {Child} [label]
 */
function headWords({ slot, count: total, heads, heads_estimated: estimated, heads_sampled: sampled }, label) {
  if (heads.length === 0 || /^(cp|or)\b/.test(slot)) return null;
  /** @param {number} count */
  const figure = count => {
    if (!estimated) return h('small', grouped(count));
    return count * sampled > total && h('small', `~${grouped(count)}`); // one in a sample is no estimate
  };
  return h(
    'p.heads',
    label,
    heads.map(({ lemma, count }) => h('span', lemma, figure(count))),
  );
}

/**
 * The sentences of a frame, and what else speaks for it.
 * @param {Frame} frame
 * @param {Slot[]} slots whose head words are shown, if the frame has them
 * @param {Child[]} links
 */
export function evidence(frame, slots, ...links) {
  const { k, within, realisations, examples } = frame;
  return [
    examples.length > 0 && sentences(examples),
    slots
      .filter(({ slot }) => frame.frame.split('+').includes(slot))
      .map(slot => headWords(slot, chip(slot.slot))),
    realisations && h('p.note', 'Seen as ', joined(realisations.split(/(?<=\)) /).map(chip), ' ')),
    h(
      'p.note',
      joined(
        [
          within === 0 && 'Never seen with this verb',
          within > 0 && examples.length === 0 && 'No sentences were kept',
          within > k &&
            `${k === 0 ? 'Found in' : 'Also in'} ${counted(within - k, 'clause')} of other frames`,
          ...links,
        ],
        ' · ',
      ),
    ),
  ];
}

/** @param {Frame} frame @param {Verb} verb @param {boolean} open */
function frameRow(frame, verb, open) {
  const spread =
    frame.documents > 0 ? `${frame.documents_estimated ? '~' : ''}${grouped(frame.documents)}` : '–';
  const clauses = frame.k || frame.within;
  return foldingRow(
    [
      h(
        'span.name',
        chips(frame.frame),
        frame.in_gold && h('span.badge.listed', 'in dictionary'),
        frame.in_gold === false && frame.accepted && frame.frame !== 'none' && h('span.badge.new', 'new'),
        fate(frame) === 'predicted' && h('span.badge', 'predicted'),
        isNarrow(frame) &&
          element('span.badge.narrow', { title: 'This may be one formula, repeated' }, 'few documents'),
      ),
      frame.k === clauses
        ? h('span.number', h('b', grouped(clauses)))
        : element(
            'span.number',
            { title: 'Clauses of other frames that contain this one' },
            `(${grouped(clauses)})`,
          ),
      h('span.number', percent(clauses / verb.n), bar(clauses / verb.n)),
      h('span.number', spread),
      h('span.number', brief(frame.score)),
    ],
    () =>
      evidence(
        frame,
        frame.accepted ? [] : verb.slots,
        link(frameAddress(frame.frame), 'Other verbs with this frame'),
      ),
    open,
  );
}

/**
 * @param {string} title
 * @param {Frame[]} frames
 * @param {Verb} verb
 * @param {number} open how many
 * @param {Child} [footer]
 */
const frameList = (title, frames, verb, open, footer) =>
  frames.length > 0 &&
  h(
    'section.panel.list',
    h('h2', title),
    rowHeadings('Frame', 'Clauses', 'Share', 'Documents', 'Score'),
    paged(frames, (frame, i) => frameRow(frame, verb, i < open)),
    footer,
  );

/** @param {Verb} verb */
function frameLists(verb) {
  const seen = verb.frames.filter(frame => !frame.accepted && frame.within > 0);
  const accepted = verb.frames.filter(frame => frame.accepted);
  const unseen = verb.frames.filter(frame => !frame.accepted && frame.within === 0);
  const narrowed = parameter('slot') ?? parameter('frame');
  const more =
    verb.frames_not_shown > 0 &&
    element(
      'a.more',
      { href: here({ all: 1 }) },
      `Show all, with ${counted(verb.frames_not_shown, 'rarer frame')}`,
    );
  return h(
    'div.frames',
    narrowed &&
      h(
        'p.narrowed',
        parameter('slot') ? 'Only frames with ' : 'Only the frame ',
        chips(narrowed),
        ' ',
        '· ',
        link(verbAddress(verb.verb), 'Show every frame'),
      ),
    accepted.length === 0 && !narrowed && h('p.narrowed', 'No frame reaches the cutoff.'),
    frameList('Accepted', accepted, verb, framesOpen),
    frameList('Below the cutoff', seen, verb, narrowed || accepted.length === 0 ? 3 : 0, more),
    narrowed && frameList('Never seen', unseen, verb, 0),
  );
}

/**
 * A list whose end is folded away.
 * @param {HTMLElement[]} items
 * @param {number} shown
 */
const shortList = (items, shown) => [
  h('ul.side', items.slice(0, shown)),
  items.length > shown &&
    h(
      'details.rest',
      h('summary', `${grouped(items.length - shown)} more`),
      h('ul.side', items.slice(shown)),
    ),
];

/** @param {Verb} verb the whole entry @param {string} gold */
function dictionaryPanel(verb, gold) {
  const listed = verb.frames.filter(frame => frame.in_gold);
  const items = listed.map(frame =>
    h(
      'li.entry',
      link(verbAddress(verb.verb, { frame: frame.frame }), chips(frame.frame)),
      h(`span.fate.${fate(frame).split(' ')[0]}`, fate(frame)),
    ),
  );
  const confirmed = listed.filter(frame => fate(frame) === 'confirmed').length;
  return panel(
    'Dictionary',
    h(
      'p.quiet',
      verb.in_gold
        ? `${confirmed} of ${counted(listed.length, 'frame')} in ${fileName(gold)} confirmed`
        : `${fileName(gold)} has no entry for this verb.`,
    ),
    shortList(items, 10),
  );
}

/** @param {Verb} verb */
const slotPanel = ({ verb, n, slots }) =>
  slots.length > 0 &&
  panel(
    'Slots and head words',
    shortList(
      slots.map(slot =>
        h(
          'li',
          h(
            'p.entry',
            element(
              'a',
              { href: verbAddress(verb, { slot: slot.slot }), title: 'Show the frames with this slot' },
              chip(slot.slot),
            ),
            h('span.quiet', `${grouped(slot.count)} · ${percent(slot.count / n)}`),
          ),
          headWords(slot),
        ),
      ),
      12,
    ),
  );

/** @param {string} name @param {Status} status @returns {Promise<View>} */
export async function verbView(name, status) {
  const query = { verb: name, slot: parameter('slot'), frame: parameter('frame') };
  /** @type {[Verb, Verb | null]} */
  const [verb, whole] = await Promise.all([
    ask('verb', { ...query, limit: parameter('all') ? null : rejectedShown }),
    status.gold && (query.slot || query.frame) ? ask('verb', { verb: name, limit: 0 }) : null,
  ]);
  const twin = verb.twin && [
    'see also ',
    link(verbAddress(verb.twin.verb), verb.twin.verb),
    ` (${grouped(verb.twin.n)})`,
  ];
  if (verb.n === 0) {
    return {
      title: verb.verb,
      content: [
        heading(verb.verb, [status.running ? 'Not seen so far' : 'Never seen in this corpus', twin]),
        verb.suggestions.length > 0
          ? panel('Did you mean', verbIndex(verb.suggestions))
          : h('p', 'Verbs are listed by their infinitives.'),
      ],
    };
  }
  const ranks = link(address('/distributions', { verb: verb.verb }), 'frames by rank');
  return {
    title: verb.verb,
    filtering: verb.lexicon,
    content: [
      heading(verb.verb, [counted(verb.n, 'clause'), twin, ranks], downloads(verb.verb, 'verb', query)),
      h(
        'div.sketch',
        frameLists(verb),
        h('aside', status.gold && dictionaryPanel(whole ?? verb, status.gold), slotPanel(verb)),
      ),
    ],
  };
}
