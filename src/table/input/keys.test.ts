import { expect, test } from 'vitest';
import { actionFor } from './keys.js';

test.each([
  ['Hebrew', "'", 'KeyW', { pile: 'waste' }],
  ['Greek', 'ς', 'KeyW', { pile: 'waste' }],
  ['Russian', 'в', 'KeyD', { shortcut: 'draw' }],
  ['AZERTY', 'z', 'KeyW', { shortcut: 'undo' }],
  ['AZERTY', '&', 'Digit1', { pile: 'column-1' }],
  ['AZERTY', '?', 'KeyM', { shortcut: 'help' }],
  ['Dvorak', 'd', 'KeyH', { shortcut: 'draw' }],
])('on the %s layout, %s at %s is %o', (_, key, code, action) => {
  expect(actionFor({ key, code })).toMatchObject(action);
});

test('a Latin letter that the game does not use stays the page’s, wherever it lies', () => {
  expect(actionFor({ key: 'e', code: 'KeyD' })).toBeUndefined();
});
