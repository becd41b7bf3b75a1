// The search box, which suggests verbs as one types.

import { ask, frameAddress, verbAddress } from './address.js';
import { byId, element, h } from './dom.js';
import { grouped } from './format.js';

const box = /** @type {HTMLInputElement} */ (byId('search'));
const list = byId('matches');

/** @typedef {{name: string, note: string, target: string}} Match */

/** @param {string} typed @returns {Promise<Match[]>} */
async function matchesOf(typed) {
  if (typed === '') return [];
  if (/[(+]|^(none|infp)$/.test(typed)) return [{ name: typed, note: 'frame', target: frameAddress(typed) }];
  /** @type {VerbCount[]} */
  const verbs = await ask('search', { q: typed, limit: 10 }).catch(() => []);
  return verbs.map(({ verb, n }) => ({ name: verb, note: grouped(n), target: verbAddress(verb) }));
}

/** @param {(address: string) => void} go */
export function startSearch(go) {
  let latest = matchesOf('');
  let chosen = 0;

  /** @param {number} index */
  function choose(index) {
    chosen = index;
    [...list.children].forEach((option, i) => option.setAttribute('aria-selected', String(i === index)));
    box.setAttribute('aria-activedescendant', list.children[index]?.id ?? '');
  }

  /** @param {Match[]} matches */
  function offer(matches) {
    list.replaceChildren(
      ...matches.map(({ name, note, target }, i) => {
        const option = element(
          'li',
          { id: `match-${i}`, role: 'option' },
          h('span', name),
          h('span.quiet', note),
        );
        option.addEventListener('click', () => open(target));
        return option;
      }),
    );
    list.hidden = matches.length === 0;
    box.setAttribute('aria-expanded', String(!list.hidden));
    choose(0);
  }

  /** @param {string} target */
  function open(target) {
    box.value = '';
    box.blur();
    go(target);
  }

  async function suggest() {
    const mine = (latest = matchesOf(box.value.trim()));
    const matches = await mine;
    if (mine === latest && document.activeElement === box) offer(matches);
  }

  box.addEventListener('input', suggest);
  box.addEventListener('focus', suggest);
  box.addEventListener('blur', () => offer([]));
  // The box must keep its focus, and so the list, until the click.
  list.addEventListener('mousedown', event => event.preventDefault());
  box.addEventListener('keydown', async event => {
    const count = list.children.length;
    if (event.key === 'Escape') box.blur();
    if (count > 0 && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) {
      event.preventDefault();
      choose((chosen + (event.key === 'ArrowDown' ? 1 : count - 1)) % count);
    }
    const typed = box.value.trim();
    if (event.key === 'Enter' && typed) open((await latest)[chosen]?.target ?? verbAddress(typed));
  });
  document.addEventListener('keydown', event => {
    if (event.key !== '/' || event.ctrlKey || event.metaKey || event.target === box) return;
    event.preventDefault();
    box.focus();
  });
}
