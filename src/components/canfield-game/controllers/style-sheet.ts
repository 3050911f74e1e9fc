/** A shadow root drops its adopted sheets when it moves to another document, and Stencil adopts them only once. */
export function restoreStyles(host: Element, root: ShadowRoot): void {
  const view = host.ownerDocument.defaultView;
  if (!view || root.adoptedStyleSheets.length) return;
  const sheet = new view.CSSStyleSheet();
  // Stencil compiles the component's style sheets into this.
  sheet.replaceSync(String(Reflect.get(host.constructor, 'style')));
  root.adoptedStyleSheets = [sheet];
}
