const ENTITIES = { '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' };

const escape = (text) => text.replace(/[&"<>]/g, (character) => ENTITIES[character]);

const token = (className, textContent) => Object.assign(document.createElement('span'), { className, textContent });

function tag(name, attributes) {
  const gap = attributes.length > 3 ? '\n  ' : ' ';
  const written = attributes.flatMap(([attribute, value]) =>
    attribute === 'winnable'
      ? [gap, token('attribute', attribute)]
      : [gap, token('attribute', attribute), '=', token('value', `"${escape(value)}"`)],
  );
  return ['<', token('tag', name), ...written, '></', token('tag', name), '>'];
}

/** The HTML that embeds a game with these attributes, as coloured text. Classic scripts load from any origin. */
export function snippetFor(attributes) {
  const files = ['canfield-game.iife.js', ...(attributes.has('lang') ? [`lang/${attributes.get('lang')}.js`] : [])];
  const scripts = files.flatMap((file) => [...tag('script', [['src', new URL(file, location.href).href]]), '\n']);
  return [...scripts, ...tag('canfield-game', [...attributes])];
}
