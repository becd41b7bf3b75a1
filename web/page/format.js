// Numbers and settings, worded as on the command line.

/** @param {number} number */
export const grouped = number => number.toLocaleString('en');

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {number} share */
export const percent = share => (share > 0 && share < 0.0005 ? '<0.1%' : `${(100 * share).toFixed(1)}%`);

/** @param {Score | null} score */
export function brief(score) {
  if (typeof score !== 'number') return score === null ? '–' : score.replace('inf', '∞');
  return Math.abs(score) >= 100 ? grouped(Math.round(score)) : String(Number(score.toPrecision(3)));
}

/** @param {string} text */
export const sentence = text => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** @param {string} path */
export const fileName = path => path.replace(/\/+$/, '').replace(/.*\//, '');

/** @param {Filtering} filtering */
export function described({ filter, cutoff, miscue, gold }) {
  return [
    filter,
    `cutoff ${brief(cutoff)}`,
    miscue && `miscue ${miscue}`,
    gold && `fitted to ${fileName(gold)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
