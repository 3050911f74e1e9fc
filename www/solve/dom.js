export const byId = (id) => document.getElementById(id);

/** A new element. Its children may be text, which stays text. */
export function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== false) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export const setUsable = (button, isUsable) => button.setAttribute('aria-disabled', !isUsable);

export function onPress(button, action) {
  button.addEventListener('click', () => button.getAttribute('aria-disabled') !== 'true' && action());
}

/** Sets text only if it is new, so that a screen reader does not say it again. */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** The button to which an arrow key leads: the next in order, or the nearest one above or below. */
export function buttonAfter(buttons, from, key) {
  const sideways = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (sideways) return buttons[buttons.indexOf(from) + sideways];
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!down) return undefined;
  const here = from.getBoundingClientRect();
  const others = buttons.map((button) => {
    const { x, y } = button.getBoundingClientRect();
    return { button, across: Math.abs(x - here.x), along: Math.round(down * (y - here.y)) };
  });
  const ahead = others.filter(({ along }) => along > here.height / 2);
  return ahead.sort((one, other) => one.along - other.along || one.across - other.across)[0]?.button;
}

const DOUBLE_TAP = { ms: 400, px: 40 };
let lastTap;
let isShielded = false;

/** Call this when a tap has changed what lies under the finger, so that the second of a double-tap does nothing. */
export function shieldSecondTap() {
  isShielded = true;
}

addEventListener(
  'click',
  (event) => {
    // A key's click has no count.
    if (!event.detail) return;
    const isSecond =
      lastTap &&
      event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP.px;
    if (isShielded && isSecond) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      [lastTap, isShielded] = [event, false];
    }
  },
  { capture: true },
);
