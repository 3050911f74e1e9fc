import { readFileSync } from 'node:fs';
import { propertiesIn } from '../../features/steps/lessons.js';

export const COURSE = readFileSync('www/learn/index.html', 'utf8');

const tagsIn = (html: string, name: string) =>
  (html.match(new RegExp(`<${name}(\\s+[\\w-]+(="[^"]*")?)*`, 'g')) ?? []).map(propertiesIn);

/** Each step of the course, with the properties of its game and its diagrams. */
export const STEPS = [...COURSE.matchAll(/<section id="(\w+)">(.*?)<\/section>/gs)].map(([, id, html]) => ({
  id,
  game: tagsIn(html, 'canfield-game')[0],
  diagrams: tagsIn(html, 'canfield-diagram'),
}));
