// The messages between the engine and its worker.
import type {GameRecord} from '../../rules/game.js';
import type {LevelName} from '../../rules/players.js';
import type {Assessment, Assessments, ColumnScores, Effort} from '../engine.js';
import type {Claim, Proof} from '../prover.js';

export type WorkerSetup = {readonly book: boolean};

export type Question =
	| {readonly kind: 'score' | 'columns'}
	| {readonly kind: 'assessments'; readonly effort: Effort}
	| {readonly kind: 'proof'; readonly claim: Claim}
	| {
			readonly kind: 'move';
			readonly level: LevelName;
			readonly seed: number;
	  };

export type Answers = {
	score: number;
	columns: ColumnScores;
	assessments: Assessments;
	move: number;
	proof: Proof | null;
};
export type Answer = Answers[Question['kind']];

export type Order =
	| {
			readonly type: 'ask';
			readonly id: number;
			readonly game: GameRecord;
			readonly question: Question;
	  }
	| {readonly type: 'cancel'; readonly id: number};

export type WorkerEvent =
	| {readonly type: 'answer'; readonly id: number; readonly answer: Answer}
	| {
			readonly type: 'column';
			readonly id: number;
			readonly column: number;
			readonly assessment: Assessment;
	  }
	| {readonly type: 'progress'};

/** `nodes` were searched since the message before. */
export type WorkerMessage = WorkerEvent & {readonly nodes: number};
