/**
 * Path data in this folder uses only commands that take x y pairs (no h, v or a), and only `M` is absolute.
 * That lets a shape be scaled and mirrored as text, so that many copies of it make one DOM node.
 */

/** Scales a path about the origin. A negative factor mirrors it. */
export function scale(path: string, x: number, y: number = x): string {
  let isX = false;
  return path.replace(/-?[\d.]+/g, (value) => {
    isX = !isX;
    const scaled = Number(value) * (isX ? x : y);
    return ` ${Number(scaled.toFixed(2))}`;
  });
}

/** A left half together with its mirror image. */
export const mirrored = (half: string): string => half + scale(half, -1, 1);

/** The classes in cards.css that fill or stroke a path. */
type Fill = 'pip' | 'ground' | 'robe' | 'trim' | 'gold' | 'white' | 'skin' | 'hair' | 'lips';
type Stroke = 'gilt' | 'line' | 'dots' | 'beads' | 'braid' | 'blush' | 'tails';

/** One path of a picture. */
export type Layer = [paint: Fill | Stroke, path: string];

/** Makes an SVG element. */
export function shape(
  name: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): Element {
  const node = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [attribute, value] of Object.entries(attributes)) node.setAttribute(attribute, String(value));
  node.append(...children);
  return node;
}
