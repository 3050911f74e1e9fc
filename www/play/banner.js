export const link = (text, href) => Object.assign(document.createElement('a'), { text, href });

export const button = (textContent, onclick) =>
  Object.assign(document.createElement('button'), { type: 'button', textContent, onclick });

/** Shows a line above the game, with the links and buttons that go with it. With no text, it goes. */
export function showBanner(text, ...actions) {
  const line = text ? [Object.assign(document.createElement('p'), { textContent: text }), ...actions] : [];
  document.getElementById('banner').replaceChildren(...line);
}
