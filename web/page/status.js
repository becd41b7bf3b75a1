// The progress of a count, with its workers.

import { element, h, nodes, panel, table } from './dom.js';
import { counted, grouped, percent } from './format.js';
import { downloads, heading } from './parts.js';
import { summary } from './summary.js';

/** @param {Status} status */
function state(status) {
  if (status.complete) return 'Complete';
  if (status.running) return status.counted ? 'Counted; filtering' : 'Counting';
  return 'Unfinished: run it again, without --fresh, to go on';
}

/** @param {Status} status @param {number} rate segments a second */
const progress = (status, rate) =>
  nodes([
    h(
      'section.panel',
      h(
        'p.entry',
        h('b', state(status)),
        h(
          'span.quiet',
          status.running && rate > 0 && `${counted(Math.round(rate), 'segment')} a second · `,
          percent(status.coverage),
        ),
      ),
      element('progress', {
        value: String(status.coverage),
        'aria-label': 'Share of the corpus that is counted',
      }),
    ),
    status.running &&
      panel(
        'Workers',
        status.workers.length === 0
          ? h('p.quiet', 'None is connected.')
          : table(
              ['Worker', '#Segments counted', '#Chunks held'],
              status.workers.map(({ name, segments, chunks }) => [name, grouped(segments), grouped(chunks)]),
            ),
      ),
    summary(status),
    status.files_passed_over > 0 &&
      panel(
        'Passed over',
        h('p', `${counted(status.files_passed_over, 'file')} with no tagged text`),
        downloads('passed_over', 'passed-over', {}, ['TSV']),
      ),
  ]);

/** @param {string} _ @param {Status} first @returns {Promise<View>} */
export async function statusView(_, first) {
  const live = h('div.stack', progress(first, 0));
  let since = { segments: first.segments, time: performance.now() };
  const follow = (/** @type {Status} */ status) => {
    if (!status.running || status.segments < since.segments)
      since = { segments: status.segments, time: performance.now() };
    const drawn = h(
      'div',
      progress(status, (1000 * (status.segments - since.segments)) / (performance.now() - since.time)),
    );
    // Left alone if nothing has changed, so that its text can be selected.
    if (drawn.textContent !== live.textContent) live.replaceChildren(...drawn.children);
  };
  return {
    title: 'Status',
    follow,
    content: [heading('Status', [], downloads('status', 'status', {}, ['JSON'])), live],
  };
}
