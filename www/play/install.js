const HOUR_MS = 3_600_000;
/** A friend's replay would not be there after a reload. */
const isLink = location.search !== '';

/** A page that has just been loaded takes a new version by itself. Once the player has touched it, the button offers that. */
function offerUpdate(registration, button) {
  const isReload = performance.getEntriesByType('navigation')[0]?.type === 'reload';
  let mayReload = isReload || (registration.waiting !== null && !isLink);
  function stayLoaded() {
    mayReload = false;
  }
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, stayLoaded, { capture: true });

  function update() {
    // Another tab may have taken the new version already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }
  function show() {
    button.hidden = !(registration.waiting && navigator.serviceWorker.controller);
    if (!button.hidden && mayReload) update();
  }
  const watch = () => registration.installing?.addEventListener('statechange', show);
  registration.addEventListener('updatefound', watch);
  watch();
  show();
  button.addEventListener('click', update);

  // It fails offline, and is tried again later.
  const look = () => registration.update().catch(() => {});
  function lookAgain() {
    stayLoaded();
    if (!document.hidden) look();
  }
  look();
  setInterval(lookAgain, HOUR_MS);
  document.addEventListener('visibilitychange', lookAgain);
}

/** Keeps the site for offline use. The button offers a new version. */
export function keepOffline(button) {
  const worker = new URL('../sw.js', import.meta.url);
  navigator.serviceWorker?.register(worker).then((registration) => offerUpdate(registration, button), console.warn);
}

/** Keeps the site, and once it is installed asks the browser never to clear its games. */
export function offerInstalling() {
  const [install, update] = ['install', 'update'].map((id) => document.getElementById(id));
  // A page on plain HTTP has neither service workers nor `navigator.storage`.
  if (!isSecureContext) return;
  keepOffline(update);

  if (matchMedia('(display-mode: standalone)').matches) navigator.storage.persist();
  addEventListener('appinstalled', () => navigator.storage.persist());
  addEventListener('beforeinstallprompt', (offer) => {
    // The browser's own banner would cover the game.
    offer.preventDefault();
    install.hidden = false;
    install.onclick = () => {
      install.hidden = true;
      offer.prompt();
    };
  });
}
