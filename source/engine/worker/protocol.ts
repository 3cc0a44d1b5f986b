// The messages between the engine and its worker.

import type {GameRecord} from '../../rules/game.js';
import type {Assessment} from '../engine.js';
import type {Answer, Question} from '../questions.js';

export type WorkerSetup = {readonly book: boolean};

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
