// The views' renderer. Stencil's own is 2 kB heavier once gzipped, which the size budget cannot spare.

type Props = Record<string, unknown>;

export interface View {
  /** An element's name; empty for text. */
  tagName: string;
  props: Props;
  /** A child that is left out keeps its place, so that those after it are still recognised. */
  content: Child[];
}

export type Child = View | string | number | false | null | undefined | Child[];

/** The JSX factory. `class` may be a list with gaps, `style` is CSS text, and `onclick` and its kin are functions. */
export function tag(tagName: string, props: Props | null, ...content: Child[]): View {
  if (Array.isArray(props?.class)) props.class = props.class.filter(Boolean).join(' ');
  return { tagName, props: props ?? {}, content };
}

// eslint-disable-next-line @typescript-eslint/no-namespace -- this is where TypeScript looks for a factory's types
export declare namespace tag.JSX {
  type Element = View;
  type IntrinsicElements = Record<string, Props>;
}

const rendered = new WeakMap<Node, [id: string, view: View]>();

function setProps(node: HTMLElement, before: Props, after: Props): void {
  for (const name in { ...before, ...after }) {
    const value = after[name];
    if (value === before[name] || name === 'key') continue;
    // A Content Security Policy forbids the style attribute, but not this.
    if (name === 'style') node.style.cssText = (value as string) ?? '';
    else if (name === 'data' || name.startsWith('on')) Object.assign(node, { [name]: value });
    else if (value === undefined || value === false) node.removeAttribute(name);
    else node.setAttribute(name, value as string);
  }
}

/** Makes the parent's children match. A node with the same name and `key`, or else place, is kept and not moved. */
export function render(parent: Element | ShadowRoot, content: Child[]): void {
  const spare = new Map([...parent.childNodes].map((node) => [rendered.get(node)?.[0], node]));
  const nodes = (content as View[]).flat(9).flatMap((child, index) => {
    if (!child && child !== 0) return [];
    const view = child.props ? child : tag('', { data: child });
    const id = view.tagName + (view.props.key ?? index);
    const node = spare.get(id) ?? create(parent as Element, view.tagName);
    const before = rendered.get(node)?.[1];
    spare.delete(id);
    rendered.set(node, [id, view]);
    if (view !== before) {
      setProps(node as HTMLElement, before?.props ?? {}, view.props);
      if (view.content.length) render(node as Element, view.content);
    }
    return node;
  });
  for (const [id, node] of spare) if (id) node.remove();
  nodes.forEach(
    (node, index) => parent.childNodes[index] === node || parent.insertBefore(node, parent.childNodes[index] ?? null),
  );
}

function create({ namespaceURI }: Element, name: string): ChildNode {
  const namespace = name === 'svg' ? 'http://www.w3.org/2000/svg' : (namespaceURI ?? 'http://www.w3.org/1999/xhtml');
  return name ? document.createElementNS(namespace, name) : new Text();
}
