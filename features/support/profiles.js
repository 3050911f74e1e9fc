// Cucumber's profiles, one for each driver. With none named, the rule book is played on the engine.
const playedBy = (driver) => ({
  import: ['features/support/register.js'],
  worldParameters: { driver },
  format: ['summary', ['html', `.build/reports/rule-book-${driver}.html`]],
});

export default playedBy('engine');
export const drag = playedBy('drag');
export const tap = playedBy('tap');
export const keyboard = playedBy('keyboard');
