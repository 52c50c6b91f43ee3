// The page's side of service-worker.js.

const RELEASE = new URL(import.meta.url).pathname.split('/').at(-2);

export function keepOfflineCopy() {
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const reportRelease = () => serviceWorker.controller?.postMessage(RELEASE);
  serviceWorker.addEventListener('controllerchange', reportRelease);
  reportRelease();
  // Where service workers are refused the page only lacks its offline copy.
  serviceWorker.register('service-worker.js').catch(() => {});
}
