// The rule book's vocabulary. Nothing under steps/ knows Cucumber, Node or the DOM, so it also runs in a page.
import { HELP_STEPS } from './help.js';
import { LESSON_STEPS } from './lessons.js';
import { MOVE_STEPS } from './moves.js';
import { PAGE_STEPS } from './pages.js';
import { PANEL_STEPS } from './panels.js';
import { PILE_STEPS } from './piles.js';
import { RECORD_STEPS } from './records.js';
import { REVIEW_STEPS } from './review.js';
import { SETUP_STEPS } from './setup.js';

export { Example, type StepDefinition, type StepKind } from './example.js';
export { PARAMETER_TYPES } from './parameters.js';

export const STEPS = [
  ...SETUP_STEPS,
  ...PILE_STEPS,
  ...MOVE_STEPS,
  ...HELP_STEPS,
  ...REVIEW_STEPS,
  ...PAGE_STEPS,
  ...LESSON_STEPS,
  ...PANEL_STEPS,
  ...RECORD_STEPS,
];
