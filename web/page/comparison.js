// The lexicon against the dictionary.

import { ask, parameter, verbAddress } from './address.js';
import { h, paged } from './dom.js';
import { brief, fileName, grouped } from './format.js';
import { fetchEvidence } from './frames.js';
import { chips, downloads, foldingRow, heading, link, needsDictionary, rowHeadings, tabs } from './parts.js';

const findingsShown = 400;

/** @param {Finding} finding @param {number} index */
const findingRow = ({ status, verb, frame, k, n, score, note }, index) =>
  foldingRow(
    [
      h('span.name', link(verbAddress(verb), verb), chips(frame), note && h('span.badge', note)),
      h('span.number', h('b', grouped(k))),
      h('span.number', grouped(n)),
      h('span.number', brief(score)),
    ],
    () => fetchEvidence(verb, frame),
    status === 'new' && index < 3,
  );

/** @param {string} _ @param {Status} status @returns {Promise<View>} */
export async function comparisonView(_, { gold }) {
  if (!gold) return needsDictionary('Comparison');
  /** @type {{lexicon: Filtering, totals: Record<string, number>, findings: Finding[]}} */
  const { lexicon, totals, findings } = await ask('comparison', { limit: findingsShown });
  const kind = parameter('show') ?? 'new';
  const shown = findings.filter(finding => finding.status === kind);
  return {
    title: 'Comparison',
    filtering: lexicon,
    content: [
      heading(
        'Comparison',
        [`The accepted frames against ${fileName(gold)}`],
        downloads('comparison', 'comparison'),
      ),
      tabs('show', {
        new: `New in the corpus (${grouped(totals.new)})`,
        confirmed: `Confirmed (${grouped(totals.confirmed)})`,
        unattested: `Unattested (${grouped(totals.unattested)})`,
      }),
      h(
        'section.panel.list',
        rowHeadings('Verb and frame', 'Clauses', 'Verb total', 'Score'),
        paged(shown, findingRow),
      ),
      totals[kind] > shown.length &&
        h('p.quiet', `This list has the first ${shown.length}; the downloads have all.`),
    ],
  };
}
