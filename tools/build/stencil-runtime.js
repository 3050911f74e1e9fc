// What Stencil's compiled component imports, in place of the general runtime (`externalRuntime` in stencil.config.ts).
// The element parses its own attributes and renders itself, and the rest would cost 3 kB of a 35 kB budget.

const PROP_FLAGS = 31;

/** Importing the package must not throw where there is no DOM. */
const Base = globalThis.HTMLElement ?? Object;
export { Base as HTMLElement };

export const transformTag = (tag) => tag;

export const createEvent = (host, type) => ({
  emit: (detail) => host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
});

/** Passes each attribute to its property. `members` maps a name to its flags and, if that differs, its attribute. */
export function proxyCustomElement(Component, [, , members]) {
  const { prototype } = Component;
  const { connectedCallback } = prototype;
  const props = Object.keys(members).filter((name) => members[name][0] & PROP_FLAGS);
  const attributes = props.map((name) => members[name][1] ?? name);
  Object.assign(prototype, {
    __registerHost() {},
    __attachShadow() {
      this.attachShadow({ mode: 'open', delegatesFocus: true });
    },
    attributeChangedCallback(attribute, _, value) {
      const name = props[attributes.indexOf(attribute)];
      if (!Object.hasOwn(this, name)) this[name] = value;
    },
    connectedCallback() {
      // A property set before the element was defined hides the accessor, and outranks the attribute.
      for (const name of props.filter((each) => Object.hasOwn(this, each))) {
        const value = this[name];
        delete this[name];
        this[name] = value;
      }
      connectedCallback.call(this);
    },
  });
  return Object.assign(Component, { observedAttributes: attributes });
}
