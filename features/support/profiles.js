// Cucumber's profiles, one for each driver. With none named, the rule book is played with no DOM.
const playedBy = (driver) => ({
  import: ['features/support/register.js'],
  worldParameters: { driver },
  format: ['summary', ['html', `.build/reports/rule-book-${driver}.html`]],
});

/** The chapters on the element's features are not about how a card is moved, so one kind of input is enough. */
const movedBy = (driver) => ({ ...playedBy(driver), paths: ['features/rules', 'features/variants'] });

export default playedBy('engine');
export const drag = playedBy('drag');
export const tap = movedBy('tap');
export const keyboard = movedBy('keyboard');
