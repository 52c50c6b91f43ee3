// Works out odds in an instance of the page's own module.
import { instantiateModule, loadTranslation } from './module.js';

/** @type {Promise<import('./sandtable.js').Module> | undefined} */
let instance;

self.addEventListener('message', ({ data: { compiled, request } }) => {
  instance ??= instantiateModule(compiled);
  Promise.all([instance, loadTranslation(request.language)])
    .then(([module]) => self.postMessage(module.answerOdds(request)))
    .catch((error) => {
      self.postMessage(null);
      console.error(error);
    });
});
