// Shows the view that the address names, and keeps an eye on the store.

import { abandonQuestions, address, ask, here } from './address.js';
import { dropOldPlots } from './charts.js';
import { comparisonView } from './comparison.js';
import { byId, h, nodes } from './dom.js';
import { distributionsView, evaluationView } from './evaluation.js';
import { showFiltering, startFiltering } from './filtering.js';
import { sentence } from './format.js';
import { frameView, framesView } from './frames.js';
import { overviewView } from './overview.js';
import { heading, link } from './parts.js';
import { startSearch } from './search.js';
import { statusView } from './status.js';
import { verbView } from './verb.js';

/** @type {Map<string, (subject: string, status: Status) => Promise<View>>} */
const views = new Map(
  Object.entries({
    '': overviewView,
    verb: verbView,
    frames: framesView,
    frame: frameView,
    comparison: comparisonView,
    evaluation: evaluationView,
    distributions: distributionsView,
    status: statusView,
  }),
);

// The cookie has taken over from the token, which should not be passed on with a link.
history.replaceState(null, '', here({ token: null }));

const main = byId('view');
/** @type {{view: View, status?: Status, path: string} | undefined} */
let shown;
let turn = 0; // only the last view that was asked for is shown

/** @param {Child[]} notes */
function warn(...notes) {
  const banner = byId('caveat');
  const drawn = h('p', notes);
  banner.hidden = !drawn.textContent;
  if (drawn.textContent !== banner.textContent) banner.replaceChildren(...drawn.childNodes);
}

/** @returns {Promise<{view: View, status?: Status}>} */
async function load() {
  try {
    const [, name, subject = ''] = location.pathname.split('/');
    const view = views.get(name);
    if (!view) throw new Error('there is no view at this address');
    const status = await ask('status');
    return { view: await view(decodeURIComponent(subject), status), status };
  } catch (error) {
    const content = [
      heading('This cannot be shown', []),
      h('p.warning', /** @type {Error} */ (error).message),
      h('p', link('/', 'Start again')),
    ];
    return { view: { title: 'Error', content } };
  }
}

async function show() {
  const mine = ++turn;
  abandonQuestions();
  main.setAttribute('aria-busy', 'true');
  const { view, status } = await load();
  if (mine !== turn) return;
  const moved = shown && shown.path !== location.pathname;
  shown = { view, status, path: location.pathname };
  document.title = `${view.title} · ramka`;
  main.replaceChildren(...nodes(view.content));
  main.setAttribute('aria-busy', 'false');
  dropOldPlots();
  showFiltering(view.filtering, status?.filters ?? []);
  warn(status?.caveat && sentence(status.caveat));
  for (const tab of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll('nav a'))) {
    tab.href = address(tab.pathname);
    tab.setAttribute('aria-current', String(tab.pathname === location.pathname));
  }
  if (moved || document.activeElement === document.body) main.focus({ preventScroll: true });
}

/** @param {string} target */
async function go(target, toTop = true) {
  history.pushState(null, '', target);
  await show();
  if (toTop) scrollTo(0, 0);
}

// A view is not redrawn under its reader: the banner says what it was drawn from, and that there is more.
async function watch() {
  const [watched, since] = [shown, turn];
  if (watched?.status && !document.hidden) {
    /** @type {Status | null} */
    const now = await ask('status').catch(() => null);
    if (watched === shown && since === turn) {
      if (now) watched.view.follow?.(now);
      const { caveat, commits } = (watched.view.follow && now) || watched.status;
      warn(
        caveat && `${sentence(caveat)} `,
        !now && 'The store does not answer.',
        now && now.commits !== commits && ['The store has changed since. ', link(location.href, 'Refresh')],
      );
    }
  }
  setTimeout(watch, 1000);
}

document.addEventListener('click', event => {
  const anchor = /** @type {Element} */ (event.target).closest('a');
  if (!anchor || anchor.download || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  go(anchor.href, !anchor.matches('.more'));
});
window.addEventListener('popstate', show);
startSearch(go);
startFiltering(target => go(target, false));
show().then(watch);
