// A feature file, as config/chapters.js reads it. Every `prose` is HTML.
import type { StepKind } from '../../features/steps/index.js';

export interface Line {
  keyword: string;
  kind: StepKind;
  text: string;
  isBackground: boolean;
  docString?: string;
  table?: { heading: string[]; rows: string[][] };
}

/** An Example, or one row of an outline. Its steps include those of its Backgrounds. */
export interface Case {
  name: string;
  row?: string[];
  steps: Line[];
}

/** What shares one table in the book: an Example, or all the rows of an outline. */
export interface Figure {
  prose: string;
  tags: string[];
  heading?: string[];
  cases: Case[];
}

export interface Section {
  name: string;
  prose: string;
  figures: Figure[];
}

export interface Chapter extends Section {
  part: string;
  number: number;
  rules: Section[];
  previous?: { name: string; id: string };
  next?: { name: string; id: string };
}
