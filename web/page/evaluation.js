// The views of the evaluation and of the distributions.

import { ask, parameter, verbAddress } from './address.js';
import { h, nodes } from './dom.js';
import { evaluationPanels, spearmanPanel, zipfPanel } from './findings.js';
import { fileName } from './format.js';
import { downloads, heading, link, needsDictionary, tabs } from './parts.js';

/** @param {string} _ @param {Status} status @returns {Promise<View>} */
export async function evaluationView(_, { gold }) {
  if (!gold) return needsDictionary('Evaluation');
  const query = { slots: parameter('slots') };
  const note = h('p.caveat', 'The learned filter is being trained, and will join the others here.');
  const panels = h('div.stack', note, evaluationPanels(await ask('evaluation', { ...query, quick: 1 })));
  ask('evaluation', query).then(
    whole => panels.replaceChildren(...nodes(evaluationPanels(whole))),
    error => note.replaceChildren(`The learned filter is missing: ${error.message}`),
  );
  return {
    title: 'Evaluation',
    content: [
      heading(
        'Evaluation',
        [`Every filter against ${fileName(gold)}`],
        downloads('evaluation', 'evaluation', query),
      ),
      tabs('slots', { nominal: 'Nominal slots', all: 'With clauses and infinitives' }),
      panels,
    ],
  };
}

/** @returns {Promise<View>} */
export async function distributionsView() {
  const verb = parameter('verb');
  const [corpus, other] = await Promise.all([ask('zipf'), verb ? ask('zipf', { verb }) : ask('spearman')]);
  return {
    title: 'Distributions',
    content: [
      heading('Distributions', [
        'How clauses are spread over frames',
        verb && link(verbAddress(verb), `back to ${verb}`),
      ]),
      h(
        'div.pair',
        verb && zipfPanel(other, `Frames of ${verb} by rank`, downloads(`${verb}-zipf`, 'zipf', { verb })),
        zipfPanel(corpus, 'All frames by rank', downloads('zipf', 'zipf')),
        !verb && spearmanPanel(other, downloads('spearman', 'spearman')),
      ),
    ],
  };
}
