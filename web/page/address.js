// The addresses of views, and of the data behind them.

/** @param {string} name */
export const parameter = name => new URLSearchParams(location.search).get(name);

/**
 * The filter and cutoff go along from view to view.
 * @param {string} path
 * @param {Query} query
 */
export function address(path, query = {}) {
  const all = { filter: parameter('filter'), cutoff: parameter('cutoff'), ...query };
  const given = Object.entries(all).filter(([, value]) => value !== null && value !== '');
  const search = String(new URLSearchParams(given.map(([name, value]) => [name, String(value)])));
  return search ? `${path}?${search}` : path;
}

/**
 * This view, with some parameters changed.
 * @param {Query} changes
 */
export const here = changes =>
  address(location.pathname, { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes });

/** @param {string} verb @param {Query} query */
export const verbAddress = (verb, query = {}) => address(`/verb/${encodeURIComponent(verb)}`, query);

/** @param {string} frame */
export const frameAddress = frame =>
  address(`/frame/${encodeURIComponent(frame).replace(/%2[BC]/g, decodeURIComponent)}`);

let asking = new AbortController();

// A browser opens only a few connections, which slow answers for a view that was left must not hold.
export function abandonQuestions() {
  asking.abort();
  asking = new AbortController();
}

/** @param {string} view @param {Query} query @returns {Promise<any>} */
export async function ask(view, query = {}) {
  const response = await fetch(address(`/api/${view}`, query), { signal: asking.signal }).catch(() => {
    throw new Error('ramka serve does not answer; start it again');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
