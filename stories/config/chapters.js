// Reads a feature file into the plain data that stories/book/ shows and runs. Its types are in book/content.ts.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { AstBuilder, compile, GherkinClassicTokenMatcher, Parser } from '@cucumber/gherkin';
import { IdGenerator } from '@cucumber/messages';
import { marked } from 'marked';
import { chapterFiles, partOf, storyId } from './parts.js';

function parse(file) {
  const newId = IdGenerator.incrementing();
  try {
    const document = new Parser(new AstBuilder(newId), new GherkinClassicTokenMatcher()).parse(
      readFileSync(file, 'utf8'),
    );
    if (!document.feature) throw new Error('It has no Feature.');
    return { feature: document.feature, pickles: compile(document, file, newId) };
  } catch (cause) {
    throw new Error(`${basename(file)} cannot be read. ${cause.message}`, { cause });
  }
}

/** Gherkin keeps a description's indent, which Markdown would take for code. */
function prose(description) {
  const indent = /^ */.exec(description)[0];
  return marked.parse(description.replace(new RegExp(`^${indent}`, 'gm'), '').replaceAll('<', '&lt;'));
}

const only = (children, kind) => children.flatMap((child) => child[kind] ?? []);
const valuesOf = ({ cells }) => cells.map(({ value }) => value);

function readStep({ text, type, argument, astNodeIds }, background, own) {
  const [heading, ...rows] = argument?.dataTable?.rows.map(valuesOf) ?? [];
  const written = [...background, ...own].find(({ id }) => id === astNodeIds[0]);
  const [docString, table] = [argument?.docString?.content, heading && { heading, rows }];
  return {
    keyword: written.keyword.trim(),
    kind: type,
    text,
    isBackground: background.includes(written),
    docString,
    table,
  };
}

/** The Feature or one of its Rules. `inherited` are the steps of the Feature's Background. */
function readSection({ name, description, children }, pickles, inherited) {
  const background = [...inherited, ...only(children, 'background').flatMap(({ steps }) => steps)];
  const figures = only(children, 'scenario').map((scenario) => {
    const rows = scenario.examples.flatMap(({ tableBody }) => tableBody);
    const cases = pickles
      .filter(({ astNodeIds }) => astNodeIds[0] === scenario.id)
      .map(({ name, steps, astNodeIds }) => {
        const row = rows.find(({ id }) => id === astNodeIds[1]);
        return {
          name,
          row: row && valuesOf(row),
          steps: steps.map((step) => readStep(step, background, scenario.steps)),
        };
      });
    const notes = [scenario.description, ...scenario.examples.flatMap(({ name, description }) => [name, description])];
    const heading = scenario.examples[0]?.tableHeader;
    const tags = scenario.tags.map((tag) => tag.name);
    return { prose: notes.map(prose).join(''), tags, heading: heading && valuesOf(heading), cases };
  });
  return { name, prose: prose(description), figures: figures.filter(({ cases }) => cases.length) };
}

export function readChapter(file) {
  const { feature, pickles } = parse(file);
  const background = only(feature.children, 'background').flatMap(({ steps }) => steps);
  const files = chapterFiles();
  const index = files.indexOf(resolve(file));
  const link = (other) => other && { name: parse(other).feature.name, id: storyId(other) };
  const opening = readSection(feature, pickles, []);
  const rules = only(feature.children, 'rule').map((rule) => readSection(rule, pickles, background));
  return {
    name: feature.name,
    group: `Rule book/${partOf(file)}`,
    content: {
      ...opening,
      part: partOf(file),
      number: index + 1,
      rules,
      previous: link(files[index - 1]),
      next: link(files[index + 1]),
    },
  };
}
