// What Stencil's compiled component imports, in place of the general runtime (`externalRuntime` in stencil.config.ts).
// The element parses its own attributes and renders itself, and the rest would cost 3 kB of a 35 kB budget.

/** Importing the package must not throw where there is no DOM. */
const Base = globalThis.HTMLElement ?? Object;
export { Base as HTMLElement };

export const transformTag = (tag) => tag;

/** The stage dispatches the events, and squeeze.js takes out the calls to this. */
export const createEvent = () => {};

/** Gives each property with a setter an attribute, its name in kebab-case. */
export function proxyCustomElement(Component) {
  const { prototype } = Component;
  const { connectedCallback } = prototype;
  const props = Object.getOwnPropertyNames(prototype).filter((name) => prototype.__lookupSetter__(name));
  const attributes = props.map((name) => name.replace(/[A-Z]/g, '-$&').toLowerCase());
  Object.assign(prototype, {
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
