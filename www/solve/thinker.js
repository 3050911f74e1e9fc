// Runs the solver in a worker. The solver blocks its thread, so the only way to stop it is to end the worker.
let worker;
let isBusy = false;

export function stopThinking() {
  if (!isBusy) return;
  worker.terminate();
  [worker, isBusy] = [undefined, false];
}

/** Never settles if it is stopped, or if another position is given first. */
export function think(position) {
  stopThinking();
  return new Promise((resolve, reject) => {
    worker ??= new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    isBusy = true;
    worker.onmessage = ({ data }) => {
      isBusy = false;
      resolve(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      stopThinking();
      reject(new Error(event.message));
    };
    worker.postMessage(position);
  });
}
