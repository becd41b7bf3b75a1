// The list of frames, and the verbs of one frame.

import { ask, frameAddress, parameter, verbAddress } from './address.js';
import { bar, h, paged } from './dom.js';
import { brief, counted, grouped, percent } from './format.js';
import { chips, downloads, foldingRow, heading, link, rowHeadings, tabs } from './parts.js';
import { evidence } from './verb.js';

/** @param {string} _ @param {Status} status @returns {Promise<View>} */
export async function framesView(_, { observations }) {
  /** @type {RankedFrame[]} */
  const frames = await ask('zipf', { format: 'json' });
  const row = (/** @type {RankedFrame} */ { rank, frame, count }) =>
    h(
      'div.row',
      h('span.name', link(frameAddress(frame), chips(frame))),
      h('span.number', grouped(rank)),
      h('span.number', h('b', grouped(count))),
      h('span.number', percent(count / observations), bar(count / observations)),
    );
  return {
    title: 'Frames',
    content: [
      heading(
        'Frames',
        [`${counted(frames.length, 'frame')} seen`, 'commonest first'],
        downloads('frames', 'zipf'),
      ),
      h('section.panel.list.slim', rowHeadings('Frame', 'Rank', 'Clauses', 'Share'), paged(frames, row)),
    ],
  };
}

/**
 * Asks for the evidence of one verb and frame.
 * @param {string} verb
 * @param {string} frame
 */
export async function fetchEvidence(verb, frame) {
  /** @type {Verb} */
  const { frames, slots } = await ask('verb', { verb, frame });
  return frames.map(found => evidence(found, slots, link(verbAddress(verb), `All frames of ${verb}`)));
}

/** @param {string} typed @returns {Promise<View>} */
export async function frameView(typed) {
  /** @type {{frame: string, f: number, lexicon: Filtering, verbs: VerbOfFrame[]}} */
  const { frame, f, lexicon, verbs } = await ask('frame', { frame: typed });
  const accepted = verbs.filter(verb => verb.verdict === 'accepted');
  const rejected = verbs.filter(verb => verb.verdict !== 'accepted');
  const shown = parameter('show') === 'rejected' ? rejected : accepted;
  const row = (/** @type {VerbOfFrame} */ { verb, k, n, score }) =>
    foldingRow(
      [
        h('span.name', link(verbAddress(verb), verb)),
        h('span.number', h('b', grouped(k))),
        h('span.number', percent(k / n), bar(k / n)),
        h('span.number', brief(score)),
      ],
      () => fetchEvidence(verb, frame),
    );
  return {
    title: frame,
    filtering: lexicon,
    content: [
      heading(
        chips(frame),
        [`${counted(f, 'clause')} with just this frame`],
        downloads(frame, 'frame', { frame }),
      ),
      tabs('show', {
        accepted: `Accepted (${grouped(accepted.length)})`,
        rejected: `Below the cutoff (${grouped(rejected.length)})`,
      }),
      shown.length === 0
        ? h('p', 'No verbs.')
        : h(
            'section.panel.list.slim',
            rowHeadings('Verb', 'Clauses', 'Of the verb', 'Score'),
            paged(shown, row),
          ),
    ],
  };
}
