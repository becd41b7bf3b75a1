// The controls for the filter and its cutoff. What they choose is kept in the address.

import { here, parameter } from './address.js';
import { byId, h } from './dom.js';
import { fileName } from './format.js';

const filter = /** @type {HTMLSelectElement} */ (byId('filter'));
const cutoff = /** @type {HTMLInputElement} */ (byId('cutoff'));
const slider = /** @type {HTMLInputElement} */ (byId('slider'));

/**
 * What a score means, and the ends of the slider.
 * @type {Record<string, {score: string, low: number, high: number}>}
 */
const scales = {
  learned: { score: 'the probability that a dictionary would list the frame', low: 0.05, high: 1 },
  bmp: { score: '−log₁₀ of the chance of so many miscues', low: 0.1, high: 1000 },
  mle: { score: 'the frame’s share of the verb’s clauses', low: 0.001, high: 1 },
  t: { score: 't, against the other verbs', low: 0.1, high: 100 },
  difference: { score: 'the share with this verb, less that with others', low: 0.001, high: 1 },
  lr: { score: 'the likelihood ratio, against the other verbs', low: 1, high: 10000 },
  ratio: { score: 'the share with this verb, over that with others', low: 0.5, high: 500 },
  none: { score: 'the number of clauses', low: 1, high: 1000 },
  bht: { score: '−log₁₀ p in Korhonen’s binomial test', low: 0.1, high: 1000 },
  llr: { score: 'the likelihood ratio, as Korhonen used it', low: 1, high: 10000 },
};

/**
 * Shows the filtering that a view used, or hides the controls.
 * @param {Filtering | undefined} used
 * @param {string[]} names
 */
export function showFiltering(used, names) {
  byId('filtering').hidden = !used;
  if (!used) return;
  if (filter.length !== names.length) filter.replaceChildren(...names.map(name => h('option', name)));
  filter.value = used.filter;
  const { score, low, high } = scales[used.filter];
  const value = Number(String(used.cutoff).replace('inf', 'Infinity'));
  cutoff.value = parameter('cutoff') ?? String(Number(value.toPrecision(3)));
  if (document.activeElement !== slider)
    slider.value = String(
      (100 * Math.log(Math.min(Math.max(value, low), high) / low)) / Math.log(high / low),
    );
  byId('meaning').textContent = `Score: ${score}${used.gold ? `, fitted to ${fileName(used.gold)}` : ''}`;
  byId('reset').hidden = !parameter('filter') && !parameter('cutoff');
  byId('reset').setAttribute('href', here({ filter: null, cutoff: null }));
}

/** @param {(address: string) => void} go */
export function startFiltering(go) {
  filter.addEventListener('change', () => go(here({ filter: filter.value, cutoff: null })));
  cutoff.addEventListener('change', () => go(here({ cutoff: cutoff.value })));
  slider.addEventListener('input', () => {
    const { low, high } = scales[filter.value];
    cutoff.value = String(Number((low * (high / low) ** (slider.valueAsNumber / 100)).toPrecision(2)));
  });
  slider.addEventListener('change', () => go(here({ cutoff: cutoff.value })));
}
