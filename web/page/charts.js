// The plots, which Chart.js draws.

import { element, h } from './dom.js';
import { brief, counted, grouped } from './format.js';

const [red, blue] = ['#c8402f', '#2f6fc0'];
const palette = [
  '#7d9a1e',
  '#8c6a3f',
  '#8a8f98',
  '#c7539a',
  '#1a9aa8',
  '#8a58c4',
  '#d98a14',
  '#2c9160',
  blue,
  red,
];

/** @param {string} text @param {object} more */
const axis = (text, more = {}) => ({ title: { display: true, text }, ...more });

/** @param {string} text */
const logAxis = (text, more = {}) =>
  axis(text, {
    type: 'logarithmic',
    ticks: {
      maxRotation: 0,
      callback: (/** @type {number} */ value) => (/^10*$/.test(String(value)) ? grouped(value) : null),
    },
    ...more,
  });

/**
 * Each point has `x`, `y` and the `note` that its tooltip shows.
 * @param {string} description @param {object[]} datasets @param {{x: object, y: object}} scales
 */
function plot(description, datasets, scales) {
  const canvas = /** @type {HTMLCanvasElement} */ (
    element('canvas', { role: 'img', 'aria-label': description })
  );
  const style = getComputedStyle(document.body);
  Chart.defaults.color = style.getPropertyValue('--quiet');
  Chart.defaults.borderColor = style.getPropertyValue('--rule');
  Chart.defaults.font.family = style.fontFamily;
  const labels = {
    usePointStyle: true,
    boxWidth: 8,
    boxHeight: 8,
    padding: 16,
  };
  const label = (/** @type {{raw: {note: string}}} */ point) => point.raw.note;
  const plugins = { legend: { position: 'bottom', labels }, tooltip: { callbacks: { label } } };
  const interaction = { mode: 'nearest', intersect: false };
  const options = { animation: false, maintainAspectRatio: false, interaction, scales, plugins };
  const box = h('div.plot', canvas);
  new Chart(canvas, { type: 'scatter', data: { datasets }, options });
  return box;
}

// Chart.js holds on to every plot until it is told otherwise.
export function dropOldPlots() {
  for (const chart of Object.values(Chart.instances)) if (!chart.canvas.isConnected) chart.destroy();
}

/** @param {Result[]} results one for each filter */
export function precisionRecallPlot(results) {
  const datasets = results.map((result, i) => {
    const { filter } = result;
    const point = (/** @type {{cutoff: Score, precision: number, recall: number}} */ at) => ({
      x: at.recall,
      y: at.precision,
      note: `${filter} at ${brief(at.cutoff)}: P ${at.precision.toFixed(1)}, R ${at.recall.toFixed(1)}`,
    });
    const tuned = point(result);
    const data = [...(result.curve ?? []).map(point), tuned].sort((a, b) => a.x - b.x);
    // From the end, so that the colours stay when `learned` is put first.
    const colour = palette[(results.length - 1 - i) % palette.length];
    return {
      label: filter,
      data,
      showLine: true,
      borderColor: colour,
      backgroundColor: colour,
      borderWidth: filter === 'learned' ? 2.5 : 1.3,
      pointRadius: data.map(each => (each === tuned ? 4.5 : 0)),
    };
  });
  return plot('Precision against recall for each filter', datasets, {
    x: axis('Recall, %', { min: 0 }),
    y: axis('Precision, %', { min: 0, max: 100 }),
  });
}

/** @param {Zipf} zipf */
export function zipfPlot({ points, frames, scale, exponent }) {
  const seen = points.map(({ rank, frame, count }) => ({
    x: rank,
    y: count,
    note: `${rank}. ${frame}: ${grouped(count)}`,
  }));
  const fitted = [1, frames].map(x => ({
    x,
    y: scale * x ** -exponent,
    note: `slope −${exponent.toFixed(2)}`,
  }));
  return plot(
    'Clauses of each frame against its rank',
    [
      { label: 'frames', data: seen, backgroundColor: blue, borderWidth: 0, pointRadius: 2.5 },
      {
        label: 'power law',
        data: fitted,
        showLine: true,
        borderColor: red,
        backgroundColor: red,
        borderWidth: 1.3,
        pointRadius: 0,
      },
    ],
    {
      x: logAxis('Rank of the frame', { min: 1, max: Math.max(frames, 10) }),
      y: logAxis('Clauses', { min: 1 }),
    },
  );
}

/** @param {Spearman} correlations */
export function spearmanPlot({ verbs }) {
  const data = verbs.map(({ verb, n, spearman }) => ({
    x: n,
    y: spearman,
    note: `${verb}: ${spearman.toFixed(2)}, ${counted(n, 'clause')}`,
  }));
  return plot(
    'Correlation of each verb against its frequency',
    [{ label: 'verbs', data, backgroundColor: `${blue}80`, borderWidth: 0, pointRadius: 2.5 }],
    { x: logAxis('Clauses of the verb'), y: axis('Spearman correlation', { max: 1 }) },
  );
}
