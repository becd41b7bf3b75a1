// The first view: the lexicon as a whole, and verbs to begin with.

import { ask } from './address.js';
import { h, panel } from './dom.js';
import { counted, fileName } from './format.js';
import { downloads, heading, verbIndex } from './parts.js';

/** @param {string} _ @param {Status} status @returns {Promise<View>} */
export async function overviewView(_, status) {
  /** @type {VerbCount[]} */
  const verbs = await ask('search', { limit: 120 });
  // It takes the whole store to tell, so the view does not wait for it.
  const size = h('span');
  ask('lexicon').then(
    ({ frames, verbs: entries }) =>
      size.append(` · ${counted(frames, 'frame')} accepted for ${counted(entries, 'verb')}`),
    error => size.append(` · ${error.message}`),
  );
  const { lexicon } = await ask('verb', { limit: 0 });
  return {
    title: fileName(status.store),
    filtering: lexicon,
    content: [
      heading(
        `Lexicon of ${fileName(status.store)}`,
        [[counted(status.segments, 'segment'), size]],
        downloads('lexicon', 'lexicon', {}, ['TSV', 'CSV', 'JSON', 'Walenty']),
      ),
      panel('Commonest verbs', verbs.length > 0 ? verbIndex(verbs) : h('p', 'None has been seen so far.')),
    ],
  };
}
