// Works out odds in an instance of the page's own module.
import { instantiateModule } from './module.js';

/** @type {Promise<import('./sandtable.js').Module> | undefined} */
let instance;

self.addEventListener('message', ({ data: { compiled, request } }) => {
  instance ??= instantiateModule(compiled);
  instance
    .then((module) => self.postMessage(module.answerOdds(request)))
    .catch((error) => {
      self.postMessage(null);
      console.error(error);
    });
});
