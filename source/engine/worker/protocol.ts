// The messages between the engine and its worker.
import type {Moves} from '../../rules/game.js';
import type {LevelName} from '../../rules/players.js';
import type {ColumnScores} from '../engine.js';
import type {Claim, Proof} from '../prover.js';

export type WorkerSetup = {readonly book: boolean};

export type Question =
	| {readonly kind: 'score'; readonly moves: Moves}
	| {readonly kind: 'columns'; readonly moves: Moves}
	| {readonly kind: 'proof'; readonly moves: Moves; readonly claim: Claim}
	| {
			readonly kind: 'move';
			readonly moves: Moves;
			readonly level: LevelName;
			readonly seed: number;
	  };

export type Answers = {score: number; columns: ColumnScores; move: number; proof: Proof | null};
export type Answer = Answers[Question['kind']];

export type Order =
	| {readonly type: 'ask'; readonly id: number; readonly question: Question}
	| {readonly type: 'cancel'; readonly id: number};

export type WorkerEvent =
	| {readonly type: 'answer'; readonly id: number; readonly answer: Answer}
	| {readonly type: 'column'; readonly id: number; readonly column: number; readonly score: number}
	| {readonly type: 'progress'};

/** `nodes` were searched since the message before. */
export type WorkerMessage = WorkerEvent & {readonly nodes: number};
