// Plays jobs of one experiment in an instance of the page's own module. The first message says which experiment.
import { instantiateModule, loadTranslation } from './module.js';

/** @type {Promise<import('./sandtable.js').Module> | undefined} */
let opened;

/** @param {{compiled: WebAssembly.Module, scenario: string, experiment: string, language: string}} setup */
async function open({ compiled, scenario, experiment, language }) {
  const [module] = await Promise.all([instantiateModule(compiled), loadTranslation(language)]);
  module.openExperiment(scenario, experiment, language);
  return module;
}

self.addEventListener('message', ({ data }) => {
  if (!opened) {
    opened = open(data);
    return;
  }
  opened
    .then((module) => self.postMessage(module.playJob(data)))
    .catch((error) => {
      self.postMessage('');
      console.error(error);
    });
});
