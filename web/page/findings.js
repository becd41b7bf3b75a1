// The evaluation and the distributions, for the page and the report alike.

import { precisionRecallPlot, spearmanPlot, zipfPlot } from './charts.js';
import { h, panel, table } from './dom.js';
import { brief, counted, sentence } from './format.js';

/** @param {Evaluation} evaluation */
export function evaluationPanels({ results, training_verbs: training, test_verbs: test, note }) {
  const bands = [...new Set(results.map(result => result.band))];
  const inBand = (/** @type {string} */ band) => results.filter(result => result.band === band);
  const overall = inBand(bands[0]);
  /** @param {Result} result */
  const f = result =>
    h(
      result.f > 0 && inBand(result.band).every(other => other.f <= result.f) ? 'b.best' : 'span',
      result.f.toFixed(1),
    );
  const rows = overall.map((result, i) => [
    h('b', result.filter),
    brief(result.cutoff),
    result.precision.toFixed(1),
    result.recall.toFixed(1),
    f(result),
    h('span.quiet', `${result.f_low.toFixed(1)}–${result.f_high.toFixed(1)}`),
    ...bands.slice(1).map(band => f(inBand(band)[i])),
  ]);
  return [
    note && h('p.caveat', sentence(note)),
    panel(
      'Filters against the dictionary',
      h(
        'p.quiet',
        `Cutoffs were tuned on ${counted(training, 'verb')} and tested on ${counted(test, 'other')}. `,
        'Figures are per cent. HF frames each make up 1% or more of all clauses, MF 0.1% or more, LF less.',
      ),
      table(
        [
          'Filter',
          '#Cutoff',
          '#Precision',
          '#Recall',
          '#F',
          '#95% interval',
          ...bands.slice(1).map(band => `#F, ${band}`),
        ],
        rows,
      ),
    ),
    panel(
      'Precision and recall at every cutoff',
      h('p.quiet', 'A dot marks the cutoff in the table.'),
      precisionRecallPlot(overall),
    ),
  ];
}

/** @param {Zipf} zipf @param {string} title @param {Child} [footer] */
export const zipfPanel = (zipf, title, footer) =>
  panel(
    title,
    h(
      'p.quiet',
      `${counted(zipf.frames, 'frame')}. The power law that fits best has exponent `,
      `${zipf.exponent.toFixed(2)}, with R² ${zipf.r_squared.toFixed(3)}.`,
    ),
    zipfPlot(zipf),
    footer,
  );

/** @param {Spearman} correlations @param {Child} [footer] */
export const spearmanPanel = (correlations, footer) =>
  panel(
    'Each verb against the whole corpus',
    h(
      'p.quiet',
      `Rank correlation over the ${counted(correlations.frames, 'commonest frame')}: `,
      `mean ${correlations.mean.toFixed(2)} for ${counted(correlations.verbs.length, 'verb')}.`,
    ),
    spearmanPlot(correlations),
    footer,
  );
