import type { Table } from './table.js';

/** What a screen reader knows: the browser's accessibility tree, and nothing of the DOM or the game's methods. */
export async function screenReader({ page }: Table) {
  const devtools = await page.context().newCDPSession(page);
  return async function listen() {
    const { nodes } = await devtools.send('Accessibility.getFullAXTree');
    const textOf = (node) =>
      node.role?.value === 'StaticText'
        ? node.name.value
        : nodes
            .filter(({ parentId }) => parentId === node.nodeId)
            .map(textOf)
            .join('');
    const isFocused = ({ properties = [] }) => properties.some(({ name, value }) => name === 'focused' && value.value);
    return {
      focus: nodes.findLast(isFocused).name.value as string,
      live: textOf(nodes.find(({ role }) => role?.value === 'status')) as string,
    };
  };
}
