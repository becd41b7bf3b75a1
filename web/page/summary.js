// A store's totals and settings, for the page and the report alike.

import { bar, h, panel, table } from './dom.js';
import { described, grouped, percent } from './format.js';

/** @param {Record<string, number>} figures by their names */
export const tiles = figures =>
  h(
    'dl.tiles',
    Object.entries(figures).map(([name, figure]) => h('div', h('dt', name), h('dd', grouped(figure)))),
  );

/** @param {Status} status */
export function summary(status) {
  const { segments, sentences, observations } = status;
  const dropped = Object.entries(status.dropped).sort((a, b) => b[1] - a[1]);
  const clauses = dropped.reduce((sum, [, count]) => sum + count, observations);
  const settings = Object.entries({
    store: status.store,
    files: `${grouped(status.files_done)} of ${grouped(status.files)} counted`,
    ...status.settings,
    evidence: status.settings.evidence ? 'kept' : 'not kept',
    lexicon: status.lexicon ? described(status.lexicon) : 'not written for these counts',
    dictionary: status.gold ?? 'none',
  });
  /** @type {[string, number][]} */
  const fates = [['counted', observations], ...dropped];
  return [
    tiles({ segments, sentences, 'clauses counted': observations }),
    status.left_out.length > 0 &&
      panel(
        'Input left out',
        h(
          'ul.problems',
          status.left_out.map(({ message }) => h('li', message)),
        ),
      ),
    h(
      'div.pair',
      panel(
        'Settings',
        h(
          'dl.fields',
          settings.map(([name, value]) => [h('dt', name.replace('_', ' ')), h('dd', value)]),
        ),
      ),
      clauses > 0 &&
        panel(
          'Clauses counted and dropped',
          table(
            ['Fate', '#Clauses', '#Share', ''],
            fates.map(([fate, count], i) => [
              i === 0 ? h('b', fate) : fate,
              grouped(count),
              percent(count / clauses),
              bar(count / clauses),
            ]),
          ),
        ),
    ),
  ];
}
