// Builds elements. Strings only ever become text nodes, so no text of a corpus can be taken for markup.

/**
 * @param {string} selector a tag and its classes, as in "p.quiet"
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 */
export function element(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split('.');
  const made = document.createElement(tag);
  if (classes.length > 0) made.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...nodes(children));
  return made;
}

/**
 * An element without attributes.
 * @param {string} selector
 * @param {Child[]} children
 */
export const h = (selector, ...children) => element(selector, {}, ...children);

/** @param {Child} child @returns {(Node | string)[]} */
export const nodes = child => (Array.isArray(child) ? child.flatMap(nodes) : child ? [child] : []);

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child[]} items @param {Child} separator @returns {Child[]} */
export const joined = (items, separator) =>
  items.filter(Boolean).map((item, i) => [i > 0 && separator, item]);

/**
 * A length that stands for a share, from 0 to 1.
 * @param {number} share
 */
export function bar(share) {
  const filled = h('span');
  filled.style.width = `${100 * share}%`;
  return element('span.bar', { 'aria-hidden': 'true' }, filled);
}

/** @param {string} title @param {Child[]} children */
export const panel = (title, ...children) => h('section.panel', h('h2', title), children);

/**
 * A heading that begins with "#" is that of a column of numbers.
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(headings, rows) {
  const kind = headings.map(heading => (heading.startsWith('#') ? '.number' : ''));
  const head = h(
    'tr',
    headings.map((heading, i) => h(`th${kind[i]}`, heading.replace('#', ''))),
  );
  const body = rows.map(row =>
    h(
      'tr',
      row.map((cell, i) => h(`td${kind[i]}`, cell)),
    ),
  );
  return h('div.scroller', h('table', h('thead', head), h('tbody', body)));
}

/**
 * Draws a long list a part at a time.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item, index: number) => HTMLElement} draw
 */
export function paged(items, draw, step = 100) {
  const list = h('div.rows');
  const more = h('button.more');
  const extend = () => {
    const shown = list.children.length;
    const added = items.slice(shown, shown + Math.max(step, shown)).map((item, i) => draw(item, shown + i));
    list.append(...added);
    if (shown > 0) /** @type {HTMLElement | null} */ (added[0].querySelector('summary, a'))?.focus();
    const left = items.length - list.children.length;
    more.hidden = left === 0;
    more.textContent = `Show more of the other ${left.toLocaleString('en')}`;
  };
  more.addEventListener('click', extend);
  extend();
  return [list, more];
}
