// Draws the file that `ramka report` writes. web/report.cpp joins the modules that this one needs into one
// script, so their imports must each fit on a line and their top-level names must differ.

import { byId, h, nodes } from './dom.js';
import { evaluationPanels, spearmanPanel, zipfPanel } from './findings.js';
import { fileName, sentence } from './format.js';
import { summary } from './summary.js';

/** @type {Report} */
const findings = JSON.parse(byId('findings').textContent ?? '');
const { store, gold, caveat } = findings.status;

document.title = `${fileName(store)} · ramka report`;
byId('view').replaceChildren(
  ...nodes([
    h(
      'header.heading',
      h(
        'div',
        h('h1', `Valence frames of ${fileName(store)}`),
        h(
          'p.quiet',
          `A report by ramka ${findings.version}`,
          gold &&
            `, evaluated on the ${findings.slots === 'all' ? '' : 'nominal '}slots of ${fileName(gold)}`,
        ),
      ),
    ),
    caveat && h('p.caveat', sentence(caveat)),
    summary(findings.status),
    findings.evaluation && evaluationPanels(findings.evaluation),
    h('div.pair', zipfPanel(findings.zipf, 'Frames by rank'), spearmanPanel(findings.spearman)),
  ]),
);
