import { type Card, type Refusal, type Rules, type Step, validatePosition } from '../../src/engine.js';
import { cardsIn, isColumn } from '../../src/engine/position.js';
import { completeRules } from '../../src/engine/rules.js';
import { buildPosition } from '../../src/notation/builder.js';
import { blankSketch, namedCards, type Sketch } from '../../src/notation/sketch.js';
import type { Attempt, Driver, Opening, Review, Sight, Verdict } from '../drivers/driver.js';
import type { Action } from '../drivers/recorder.js';

/** What an example's Given steps have said. The builder fills in the rest. */
export interface Givens extends Sketch {
  rules: Partial<Rules>;
  deck?: Card[];
  /** Those of a page's own tag, which then says all there is to say. */
  properties?: object;
  winnable: boolean;
}

/** Gherkin's names for Given, When and Then. */
export type StepKind = 'Context' | 'Action' | 'Outcome';

/**
 * One sentence of the rule book. Many serve twice: under Given they `arrange` the table, under Then they `check` it.
 * A pattern that ends in a colon is followed by a doc string, or by a table, passed as its rows without the heading.
 */
export interface StepDefinition {
  pattern: string;
  arrange?(sketch: Givens, ...values: never[]): void;
  act?(example: Example, ...values: never[]): Promise<unknown>;
  /** What `act` does at the table, for a reader who would rather do it by hand. */
  actions?(...values: never[]): Action[];
  check?(seen: Sight & { example: Example }, ...values: never[]): void | Promise<void>;
  /** A check that needs no table. */
  recall?(example: Example, ...values: never[]): void;
  /** The step looks at the whole table, so the example must name every card. */
  needsWholeTable?: boolean;
  /** The step is the one that must follow a refused move. */
  expectsRefusal?: boolean;
}

const FIRST_WINDOW = 'the first window';

/** One example as it runs: what it has set up, and what has happened since. */
export class Example {
  readonly sketch: Givens = { ...blankSketch(), rules: {}, winnable: false };
  /** How each deal looked when it was fresh. */
  readonly deals: Sight[] = [];
  steps: Step[] = [];
  /** A refused move that the example has not yet said it expects. */
  refusal?: { reason: Refusal; before: Sight };
  hint?: Attempt | null;
  verdict?: Verdict;
  review?: Review | null;
  /** Whether the move that was last tried in practice keeps the chance. */
  isKept?: boolean;
  /** The text that Share last gave. */
  shared = '';
  /** Why Share has refused the text that was last pasted. */
  pasteFault = '';
  /** What a screen reader hears of the last diagram. */
  diagram = '';
  /** The cards that the builder chose. An example whose outcome depends on them fails. */
  #filler: Card[] = [];
  /** The window that the player is looking at. */
  window = FIRST_WINDOW;
  readonly #windows = new Map<string, Driver>();
  readonly #storageKey = `rule-book-${Math.random()}`;
  #visitedSeed = '';

  constructor(driver: Driver) {
    this.#windows.set(FIRST_WINDOW, driver);
  }

  get driver(): Driver {
    return this.#windows.get(this.window)!;
  }

  async run(step: StepDefinition, kind: StepKind, values: unknown[]): Promise<void> {
    const given = values as never[];
    if (!step.expectsRefusal) this.end();
    if (kind === 'Context' && step.arrange && !this.deals.length) return step.arrange(this.sketch, ...given);
    if (kind === 'Action' && step.act) await step.act(this, ...given);
    else if (kind === 'Outcome' && step.check) await step.check({ ...(await this.look()), example: this }, ...given);
    else if (kind === 'Outcome' && step.recall) step.recall(this, ...given);
    else throw new Error(`"${step.pattern}" cannot be used at this point of an example.`);
    if (step.needsWholeTable && this.#filler.length) {
      throw new Error('This step looks at the whole table, so the example must say where every card is.');
    }
  }

  /** Throws if a move was refused and the example did not expect it. */
  end(): void {
    if (this.refusal) throw new Error(`The move was refused: ${this.refusal.reason}.`);
  }

  /** The driver, with the Given position on its table if no game has been dealt yet. */
  async table(): Promise<Driver> {
    if (this.deals.length) return this.driver;
    const { sketch } = this;
    if (sketch.properties) return this.open({ properties: sketch.properties });
    if (sketch.deck) return this.open({ deck: sketch.deck, rules: sketch.rules });
    const position = validatePosition(buildPosition(sketch, completeRules(sketch.rules)));
    const inPlay = [position.reserve, position.stock, position.waste, ...position.columns].flat();
    this.#filler = inPlay.filter((card) => !namedCards(sketch).includes(card));
    return this.open({ position });
  }

  async open(opening: Opening): Promise<Driver> {
    await this.driver.open(opening);
    await this.noteDeal();
    return this.driver;
  }

  /** Opens a page that keeps its games, or opens the last one again. A phone shares no storage with the windows. */
  async visit(seed = this.#visitedSeed): Promise<void> {
    const { rules, winnable } = this.sketch;
    const storageKey = this.window === 'my phone' ? `${this.#storageKey}-phone` : this.#storageKey;
    this.#visitedSeed = seed;
    await this.open({ seed, rules, winnable, storageKey });
  }

  /** A window that is new to the example opens on the page that was last visited. */
  async turnTo(window: string): Promise<void> {
    const isNew = !this.#windows.has(window);
    if (isNew) this.#windows.set(window, await this.driver.openWindow());
    this.window = window;
    if (isNew) await this.visit();
    await this.driver.raise?.();
  }

  /** The first window stays open for the next example. */
  async closeWindows(): Promise<void> {
    for (const [window, driver] of this.#windows) if (window !== FIRST_WINDOW) await driver.close?.();
  }

  async noteDeal(): Promise<void> {
    this.deals.push(await this.#snapshot());
  }

  async look(): Promise<Sight> {
    await this.table();
    return this.#snapshot();
  }

  async play(attempt: Attempt): Promise<void> {
    this.end();
    const before = await this.look();
    const result = await this.driver.play(attempt);
    if (typeof result === 'string') this.refusal = { reason: result, before };
    this.steps = typeof result === 'string' ? [] : result;
    const involved = this.steps.filter(({ cause }) => cause === 'auto-play').flatMap(({ cards }) => cards);
    if (attempt.type === 'play') {
      involved.push(attempt.card);
      // A column that the example names is its own, even if the reserve has refilled it since.
      const { to } = attempt;
      if (isColumn(to) && !this.sketch.piles.has(to)) involved.push(...cardsIn(before.position, to).slice(-1));
    }
    const intruder = involved.find((card) => this.#filler.includes(card));
    if (intruder) throw new Error(`The outcome depends on ${intruder}, which the example does not name.`);
  }

  /** A copy, since a game that changes its position in place would otherwise always equal its own past. */
  async #snapshot(): Promise<Sight> {
    return structuredClone(await this.driver.look());
  }
}
