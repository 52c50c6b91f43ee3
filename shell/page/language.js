// Which language the page starts in, and fetching another when it is chosen.
import { loadTranslation } from './module.js';
import { setting } from './storage.js';

const first = setting('language') || navigator.language;
let loading = 0;

export const language = () => first;
export const translationIsLoading = () => loading > 0;

/**
 * @param {string} tag
 * @param {(fetched: boolean) => void} done
 */
export async function fetchTranslation(tag, done) {
  loading++;
  const [{ status }] = await Promise.allSettled([loadTranslation(tag)]);
  loading--;
  done(status === 'fulfilled');
}
