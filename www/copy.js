/** Makes a button copy the text of the node that it names, once `refresh` is done, and say how that went. */
export function copyOnPress(button, refresh) {
  const source = document.getElementById(button.dataset.copies);
  const status = button.parentElement.querySelector('[role="status"]');
  let timer;

  async function copy() {
    await refresh();
    try {
      await navigator.clipboard.writeText(source.value ?? source.textContent);
      return true;
    } catch {
      // A plain-HTTP page has no clipboard API. If this fails too, the text is left selected.
      if (source.select) source.select();
      else getSelection().selectAllChildren(source);
      return document.execCommand('copy');
    }
  }

  button.addEventListener('click', async () => {
    status.textContent = (await copy()) ? 'Copied.' : 'Selected: copy it by hand.';
    clearTimeout(timer);
    timer = setTimeout(() => {
      status.textContent = '';
    }, 4000);
  });
}
