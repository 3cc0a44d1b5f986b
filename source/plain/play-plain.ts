import {outcomeOf} from '../match/ending.js';
import {computerToMove, humansOf, turnOf} from '../match/match.js';
import type {Action} from '../match/reducer.js';
import {describeMatchWin, describeScore} from '../match/summary.js';
import type {Table} from '../match/table.js';
import {type Computer, takeComputerTurn} from '../play/computer.js';
import {columnCount} from '../rules/board.js';
import type {Colour} from '../rules/players.js';
import {type Adviser, createAdviser} from './advice.js';
import {formatPlainBoard} from './board.js';
import {createDialogue, type Dialogue, type Streams} from './dialogue.js';
import {help, readEntry} from './entry.js';

export type PlainOptions = Streams & {
	readonly table: Table;
	readonly computer: Computer;
	readonly ascii: boolean;
};

export type StopReason = 'finished' | 'quit' | 'input-ended';

type PlainGame = PlainOptions & Dialogue & {readonly adviser: Adviser};

function showBoard({say, table}: PlainGame): Promise<void> {
	return say(formatPlainBoard(table.getState().game));
}

async function act(plain: PlainGame, action: Action, refusal: string): Promise<void> {
	await (plain.table.dispatch(action).ok ? showBoard(plain) : plain.say(refusal));
}

async function humanTurn(plain: PlainGame, turn: Colour): Promise<StopReason | undefined> {
	const range = `0${plain.ascii ? '-' : '–'}${columnCount - 1}`;
	const word = await plain.ask(`Drop a ${turn} disk at column (${range}): `);
	if (word === undefined) return 'input-ended';
	const entry = readEntry(word);
	if (!entry.ok) {
		await plain.say(entry.reason);
		return undefined;
	}

	const {value} = entry;
	if (value === 'quit') return 'quit';
	if (typeof value === 'number') {
		const by = humansOf(plain.table.getState().seats);
		const refusal = `Column ${value} is full. Choose another.`;
		await act(plain, {type: 'drop', by, column: value}, refusal);
	} else if (value === 'hint' || value === 'why') await plain.say(await plain.adviser[value]());
	else if (value === 'help') await plain.say(help);
	else await act(plain, {type: value}, `There is nothing to ${value}.`);
	return undefined;
}

async function computerTurn(plain: PlainGame, turn: Colour): Promise<undefined> {
	await takeComputerTurn(plain.table, plain.computer);
	const column = plain.table.getState().game.moves.at(-1);
	await plain.say(`The ${turn} player drops a disk at column ${column}.`);
	await showBoard(plain);
}

async function afterGame(plain: PlainGame): Promise<StopReason | undefined> {
	const match = plain.table.getState();
	const outcome = outcomeOf(match);
	await plain.say(outcome === 'draw' ? 'The game is a draw.' : `The ${outcome} player won.`);
	const matchWin = describeMatchWin(match);
	if (matchWin) await plain.say(matchWin);
	if (!plain.isInteractive) return 'finished';

	await plain.say(describeScore(match));
	for (;;) {
		plain.forgetLine();
		const word = (await plain.ask('Rematch? (y/n): ')) ?? 'no';
		const answer = String(word).toLowerCase();
		if (['n', 'no', 'quit'].includes(answer)) return 'quit';
		const type = ['y', 'yes'].includes(answer) ? 'rematch' : answer === 'undo' && answer;
		if (type && plain.table.dispatch({type}).ok) break;
		await plain.say('Type y for a rematch, or n to quit.');
	}

	await showBoard(plain);
	return undefined;
}

function nextStep(plain: PlainGame): Promise<StopReason | undefined> {
	const match = plain.table.getState();
	const turn = turnOf(match);
	if (!turn) return afterGame(plain);
	return computerToMove(match) ? computerTurn(plain, turn) : humanTurn(plain, turn);
}

/** The game line by line. Rejects if the engine fails on the computer's turn. */
export async function playPlain(options: PlainOptions): Promise<StopReason> {
	const plain = {
		...options,
		...createDialogue(options),
		adviser: createAdviser(options.table, options.computer, true),
	};
	await showBoard(plain);
	for (;;) {
		const stop = await nextStep(plain);
		if (stop) return stop;
	}
}
