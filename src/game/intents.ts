// All that can happen to a game. Every button, key, gesture, method, attribute and task ends in one of these.
import type { Answer, Question } from '../coach/hints/questions.js';
import type { Branch } from '../coach/review/branches.js';
import type { Mistake } from '../coach/review/mistakes.js';
import type { Judgement } from '../coach/review/practice.js';
import type { ReviewProgress } from '../coach/review/review.js';
import type { Move } from '../engine/moves.js';
import type { Attempt } from '../journal/attempt.js';
import type { Entry } from '../journal/entries.js';
import type { JournalEvent } from '../journal/journal.js';
import type { Choice, Preference } from '../settings/choices.js';
import type { Fault, Page } from '../settings/page.js';
import type { Pasted } from '../settings/pasted.js';
import type { Found } from './deal/find.js';
import type { Game } from './game.js';
import type { Totals } from './panels/my-games.js';
import type { NextDeal } from './panels/new-game.js';
import type { Panel, PanelName } from './panels/panel.js';
import type { Input } from './play/interaction.js';
import type { State, Use } from './state.js';

/** What a player can do. A page's methods send some of them too. */
export type PlayerIntent =
  | { type: 'input'; input: Input }
  /** Lets go of the held card without a word, as when the browser takes the pointer away. */
  | { type: 'letGo' }
  | { type: 'play'; move: Move }
  | { type: 'undo' | 'redo' | 'restart' | 'finish' | 'readTable' | 'readBase' | 'closeMessage' }
  /** Closes the message and the hint, and the standing notice with this id. */
  | { type: 'closeNotice'; id?: string }
  // Other games.
  | { type: 'newGame'; seed?: string }
  /** Without a day, it is today's. */
  | { type: 'playDay'; day?: string }
  | { type: 'takeUp'; use: Use; game: Game; attempt?: Attempt; day?: string }
  | { type: 'takeUpStored'; use: Use; attempt: Attempt }
  | { type: 'shareStored'; attempt: Attempt }
  | { type: 'stopDealing' | 'watchFriend' | 'dealWithoutAutoPlay' }
  // Help, reviews and replays.
  | { type: 'ask'; question: Question['type'] }
  | { type: 'hintAnyway' | 'demonstrate' | 'stopDemonstrating' | 'review' | 'reopenReview' | 'stopReview' }
  | { type: 'closeGuide' }
  | { type: 'showBranch'; branch: Branch; made: number }
  | { type: 'practise'; mistake: Mistake }
  /** `lookAt` closes the panel first. */
  | { type: 'seek' | 'lookAt'; moves: number }
  | { type: 'togglePlaying' | 'stopLookingBack' | 'tryAgain' }
  // Panels.
  | { type: 'openPanel'; name: PanelName }
  | { type: 'editPanel'; changes: Partial<Panel> }
  /** The two offers open a panel first, unless there is nothing to lose or to choose. */
  | { type: 'closePanel' | 'offerNewGame' | 'offerRestart' | 'openPasted' }
  | { type: 'pickNext'; picked: Partial<NextDeal> }
  | { type: 'deal'; next: NextDeal }
  | { type: 'choose'; choice: Choice & { name: Preference } }
  | { type: 'paste'; text: string }
  | { type: 'noteCopy'; note: 'copied' | 'notCopied' };

type PageIntent =
  | { type: 'configure'; page: Page; faults: Fault[] }
  | { type: 'present'; presence: State['presence'] }
  /** With an attempt, it resumes that game of the journal's. */
  | { type: 'load'; game: Game; attempt?: Attempt }
  | { type: 'open'; read: Pasted }
  | { type: 'recordClock' }
  /** Does nothing itself. It lets `update` notice a new day. */
  | { type: 'wake' };

/** What tasks come back with. */
type TaskIntent =
  | { type: 'opened'; player: Entry[] }
  | { type: 'dealt'; found: Found }
  | { type: 'followed'; player: Entry[]; deck: Entry[]; isWhole: boolean; found?: Found | 'given up' }
  | { type: 'summed'; totals: Totals }
  | { type: 'countedSolution'; moves: number | null }
  | { type: 'readPasted'; read: Pasted }
  | { type: 'notFetched' | 'waited' }
  | { type: 'answered'; answer: Answer }
  | { type: 'judgedDeal'; wasWinnable: boolean }
  | { type: 'practised'; judgement: Judgement }
  | { type: 'reviewed'; progress: ReviewProgress };

export type Intent = PlayerIntent | PageIntent | TaskIntent | JournalEvent;

export type IntentOf<Type extends Intent['type']> = Intent & { type: Type };

export type Send = (intent: PlayerIntent) => void;
