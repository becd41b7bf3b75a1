// What several views show alike.

import { address, here, parameter, verbAddress } from './address.js';
import { element, h, joined } from './dom.js';
import { grouped } from './format.js';

/** @param {string} href @param {Child[]} children */
export const link = (href, ...children) => element('a', { href }, ...children);

/** @param {Child} title @param {Child[]} facts @param {Child} [tools] */
export const heading = (title, facts, tools) =>
  h('header.heading', h('div', h('h1', title), h('p.quiet', joined(facts, ' · '))), tools);

/** @param {string} name of the file @param {string} view @param {Query} query */
export function downloads(name, view, query = {}, formats = ['TSV', 'CSV', 'JSON']) {
  return h(
    'p.downloads',
    h('span.quiet', 'Download'),
    formats.map(label => {
      const format = label.toLowerCase();
      const download = `${name}.${format === 'walenty' ? 'txt' : format}`;
      return element('a', { href: address(`/api/${view}`, { ...query, format }), download }, label);
    }),
  );
}

/**
 * Links that set a parameter; the first is the default.
 * @param {string} name
 * @param {Record<string, Child>} labels
 */
export function tabs(name, labels) {
  const chosen = parameter(name) ?? Object.keys(labels)[0];
  return h(
    'p.tabs',
    Object.entries(labels).map(([value, label]) =>
      element('a', { href: here({ [name]: value }), 'aria-current': String(value === chosen) }, label),
    ),
  );
}

/**
 * The classes that colour a slot: by its case, or else by its kind.
 * @param {string} slot
 */
export function tint(slot) {
  const hue = /\b(acc|gen|dat|inst|loc)\)$|^(infp|cp|or|xp)\b/.exec(slot);
  return `slot.${hue?.[1] ?? hue?.[2] ?? 'other'}${/^(com)?prep/.test(slot) ? '.prepositional' : ''}`;
}

/** @param {string} slot */
export const chip = slot => h(`code.${tint(slot)}`, slot);

/** @param {string} frame */
export const chips = frame =>
  h(
    'span.frame',
    frame === 'none'
      ? element('code.slot.other', { title: 'No complements' }, frame)
      : frame.split('+').map((slot, i) => [i > 0 && h('span.plus', '+'), chip(slot)]),
  );

/**
 * The folder tells little once the document is named.
 * @param {string} source
 */
const withoutFolder = source => source.replace(/^[^/,]*\/(?=.*, )/, '');

/** @param {Example[]} examples */
export const sentences = examples =>
  h(
    'ul.examples',
    examples.map(({ parts, source }) =>
      h(
        'li',
        parts.map(({ text, role }) =>
          role === 'verb' ? h('b', text) : role ? element(`mark.${tint(role)}`, { title: role }, text) : text,
        ),
        ' ',
        element('cite', { title: source }, withoutFolder(source)),
      ),
    ),
  );

/** @param {VerbCount[]} verbs */
export const verbIndex = verbs =>
  h(
    'ul.index',
    verbs.map(({ verb, n }) =>
      h('li', link(verbAddress(verb), h('span', verb), h('span.quiet', grouped(n)))),
    ),
  );

/**
 * A row that opens. What is inside is drawn only then, since a list may have thousands.
 * @param {Child[]} cells @param {() => Child | Promise<Child>} inside
 */
export function foldingRow(cells, inside, open = false) {
  const row = element('details', open ? { open: '' } : {}, h('summary.row', cells));
  const fill = (/** @type {Child} */ content) => row.append(h('div.inside', content));
  const draw = () => Promise.resolve(inside()).then(fill, error => fill(h('p.warning', error.message)));
  if (open) draw();
  else row.addEventListener('toggle', draw, { once: true });
  return row;
}

/**
 * The names of the columns of such rows.
 * @param {string} first
 * @param {string[]} figures
 */
export const rowHeadings = (first, ...figures) =>
  h(
    'div.row.headings',
    h('span', first),
    figures.map(name => h('span.number', name)),
  );

/** @param {string} title @returns {View} */
export const needsDictionary = title => ({
  title,
  content: [
    heading(title, []),
    h(
      'p',
      'This view needs a dictionary: start ',
      h('code', 'ramka serve'),
      ' with ',
      h('code', '--gold FILE'),
      '.',
    ),
  ],
});
