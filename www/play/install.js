/** Shows the button while a new version is waiting. Nothing reloads until it is pressed. */
function offerUpdate(registration, button) {
  const show = () => {
    button.hidden = !(registration.waiting && navigator.serviceWorker.controller);
  };
  const watch = () => registration.installing?.addEventListener('statechange', show);
  registration.addEventListener('updatefound', watch);
  watch();
  show();
  button.addEventListener('click', () => {
    // Another tab may have taken the new version already.
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  });
}

/** Keeps the site for offline use, and once it is installed asks the browser never to clear its games. */
export function offerInstalling() {
  const [install, update] = ['install', 'update'].map((id) => document.getElementById(id));
  // A page on plain HTTP has neither service workers nor `navigator.storage`.
  if (!isSecureContext) return;
  navigator.serviceWorker?.register('sw.js').then((registration) => offerUpdate(registration, update), console.warn);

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
