// The Web Workers that play an experiment. They only carry text: web/experiments/run.cpp decides who plays what.

/** @type {Worker[]} */
let workers = [];

/**
 * Starts a worker for each core, and returns how many there are.
 * @param {{compiled: WebAssembly.Module, scenario: string, experiment: string, language: string}} setup
 * @param {(worker: number, report: string) => void} onReport gets '' from a worker that has failed
 */
export function startWorkers(setup, onReport) {
  stopWorkers();
  workers = Array.from({ length: navigator.hardwareConcurrency || 1 }, (_, index) => {
    const worker = new Worker(new URL('experiments-worker.js', import.meta.url), { type: 'module' });
    /** @param {string} report */
    const hear = (report) => workers[index] === worker && onReport(index, report);
    worker.addEventListener('message', ({ data }) => hear(data));
    worker.addEventListener('error', () => hear(''));
    worker.postMessage(setup);
    return worker;
  });
  return workers.length;
}

/**
 * @param {number} worker
 * @param {string} job
 */
export function sendJob(worker, job) {
  workers[worker].postMessage(job);
}

export function stopWorkers() {
  for (const worker of workers.splice(0)) worker.terminate();
}
