// The game line by line, in either mode's words.

import {describeEnding} from '../match/ending.js';
import {shouldAsk} from '../match/extra-help.js';
import {computerToMove, type Match, turnOf} from '../match/match.js';
import {describeMatchWin} from '../match/summary.js';
import type {Table} from '../match/table.js';
import {namesOf} from '../match/viewer.js';
import {type Computer, takeComputerTurn} from '../play/computer.js';
import type {Colour} from '../rules/players.js';
import type {ProgressStore} from '../study/progress/progress-store.js';
import {createAdviser} from './advice.js';
import {createDialogue, type Question, type Streams, type Style} from './dialogue.js';

/** A column, counted from 0, or a keyword. Each mode's questions take some of them. */
export type Request =
	| number
	| ('hint' | 'why' | 'threats' | 'review' | 'keep' | 'plan' | 'score')
	| ('undo' | 'redo' | 'rematch' | 'quit' | 'spoken on' | 'spoken off');

export type GameWords = {
	readonly style: Style;
	readonly zeroBased: boolean;
	readonly opening: (match: Match) => string;
	readonly turnQuestion: (match: Match, turn: Colour) => Question<Request>;
	/** For the side that has extra help. A column is an answer too. */
	readonly sureQuestion: (match: Match, column: number) => Question<Request | 'yes' | 'no'>;
	/** After discs have come or gone, or a rematch has begun. */
	readonly change: (before: Match, after: Match) => string;
	readonly fullColumn: (column: number) => string;
	readonly result: (match: Match) => string;
	readonly score: (match: Match) => string;
	readonly rematchQuestion: (match: Match) => Question<Request>;
};

export type LineGame = Streams & {
	readonly words: GameWords;
	readonly table: Table;
	readonly computer: Computer;
	/** Keeps spoken mode as a setting, or stops keeping it. A pipe has no settings. */
	readonly keepSpoken?: ((isKept: boolean) => void) | undefined;
	/** Undo on a new game's board. A pipe has no last game. */
	readonly bringBack?: (() => boolean) | undefined;
	readonly progress?: ProgressStore | undefined;
};

export type StopReason = 'finished' | 'quit' | 'input-ended';

/** Rejects if the engine fails on the computer's turn. */
export async function playByLines(game: LineGame): Promise<StopReason> {
	const {words, table, computer, keepSpoken, bringBack, isInteractive} = game;
	const {say, ask} = createDialogue(game, words.style);
	const adviser = createAdviser({...game, zeroBased: words.zeroBased});

	/** Does what is asked, and returns what to say. */
	async function obey(request: Exclude<Request, 'quit'>): Promise<string> {
		const match = table.getState();
		const turn = turnOf(match);
		const changed = (): string => words.change(match, table.getState());
		switch (request) {
			case 'undo':
			case 'redo':
			case 'rematch': {
				const isDone = table.dispatch({type: request}).ok || (request === 'undo' && bringBack?.());
				return isDone ? changed() : `There is nothing to ${request}.`;
			}
			case 'score':
				return words.score(match);
			case 'hint':
			case 'why':
			case 'threats':
			case 'review':
				return adviser[turn ? request : 'review']();
			case 'keep':
			case 'plan':
				return adviser[request]();
			case 'spoken on':
			case 'spoken off':
				keepSpoken?.(request === 'spoken on');
				return keepSpoken
					? `The setting is now ${request}.`
					: 'Settings are kept only at a terminal.';
			default:
				if (!turn) return 'The game is over.';
				return table.dispatch({type: 'drop', by: [turn], column: request}).ok
					? changed()
					: words.fullColumn(request);
		}
	}

	/** Asks for a move until the player is sure of one. Undefined means that the input has ended. */
	async function askForMove(match: Match, turn: Colour): Promise<Request | undefined> {
		let request = await ask(words.turnQuestion(match, turn));
		while (typeof request === 'number' && shouldAsk(match, request)) {
			const answer = await ask(words.sureQuestion(match, request));
			if (answer === 'yes') break;
			request = answer === 'no' ? await ask(words.turnQuestion(match, turn)) : answer;
		}

		return request;
	}

	await say(words.opening(table.getState()));
	for (let toldAt: number | undefined; ; ) {
		const match = table.getState();
		const turn = turnOf(match);
		if (computerToMove(match)) {
			await takeComputerTurn(table, computer);
			const after = table.getState();
			await say(
				after.forfeit
					? `${describeEnding(after.forfeit, namesOf(after))}.`
					: words.change(match, after),
			);
			continue;
		}

		if (!turn && toldAt !== match.revision) {
			toldAt = match.revision;
			await say(words.result(match));
			await say(describeMatchWin(match));
			if (!isInteractive) return 'finished';
			await say(words.score(match));
		}

		const request = await (turn ? askForMove(match, turn) : ask(words.rematchQuestion(match)));
		if (request === undefined) return turn ? 'input-ended' : 'quit';
		if (request === 'quit') return 'quit';
		await say(await obey(request));
	}
}
