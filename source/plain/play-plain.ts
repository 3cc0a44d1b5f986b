import {computerToMove, humansOf, outcomeOf, turnOf} from '../match/match.js';
import type {Action} from '../match/reducer.js';
import {describeScore} from '../match/summary.js';
import type {Table} from '../match/table.js';
import {type Computer, takeComputerTurn} from '../play/computer.js';
import {describeHint, findHints} from '../play/hints.js';
import {columnCount} from '../rules/board.js';
import type {Colour} from '../rules/players.js';
import {messageOf} from '../text/message.js';
import {alternatives} from '../text/words.js';
import {formatBoard} from './board.js';
import {createDialogue, type Dialogue, type Streams} from './dialogue.js';
import {help, readEntry} from './entry.js';

export type PlainOptions = Streams & {
	readonly table: Table;
	readonly computer: Computer;
	readonly ascii: boolean;
};

export type Stop = 'finished' | 'quit' | 'input-ended';

type Session = PlainOptions & Dialogue;

function showBoard({say, table}: Session): Promise<void> {
	return say(formatBoard(table.getState().game));
}

async function act(session: Session, action: Action, refusal: string): Promise<void> {
	await (session.table.dispatch(action).ok ? showBoard(session) : session.say(refusal));
}

async function showHints({say, table, computer}: Session): Promise<void> {
	try {
		const hints = await findHints(table, computer);
		const lines = hints.map((hint, column) =>
			hint ? `${describeHint(column, hint)}.` : `Column ${column} is full.`,
		);
		const best = hints.flatMap((hint, column) => (hint?.isBest ? [column] : []));
		await say([...lines, `The best is column ${alternatives(best)}.`].join('\n'));
	} catch (error) {
		await say(`There is no hint, because the engine failed: ${messageOf(error)}`);
	}
}

async function humanTurn(session: Session, turn: Colour): Promise<Stop | undefined> {
	const range = `0${session.ascii ? '-' : '–'}${columnCount - 1}`;
	const word = await session.ask(`Drop a ${turn} disk at column (${range}): `);
	if (word === undefined) return 'input-ended';
	const entry = readEntry(word);
	if (!entry.ok) {
		await session.say(entry.reason);
		return undefined;
	}

	const {value} = entry;
	if (value === 'quit') return 'quit';
	if (typeof value === 'number') {
		const by = humansOf(session.table.getState().seats);
		const refusal = `Column ${value} is full. Choose another.`;
		await act(session, {type: 'drop', by, column: value}, refusal);
	} else if (value === 'hint') await showHints(session);
	else if (value === 'help') await session.say(help);
	else await act(session, {type: value}, `There is nothing to ${value}.`);
	return undefined;
}

async function computerTurn(session: Session, turn: Colour): Promise<undefined> {
	await takeComputerTurn(session.table, session.computer);
	const column = session.table.getState().game.moves.at(-1);
	await session.say(`The ${turn} player drops a disk at column ${column}.`);
	await showBoard(session);
}

async function afterGame(session: Session): Promise<Stop | undefined> {
	const match = session.table.getState();
	const outcome = outcomeOf(match);
	await session.say(outcome === 'draw' ? 'The game is a draw.' : `The ${outcome} player won.`);
	if (!session.isInteractive) return 'finished';

	await session.say(describeScore(match));
	for (;;) {
		session.forgetLine();
		const word = (await session.ask('Rematch? (y/n): ')) ?? 'no';
		const answer = String(word).toLowerCase();
		if (['n', 'no', 'quit'].includes(answer)) return 'quit';
		const type = ['y', 'yes'].includes(answer) ? 'rematch' : answer === 'undo' && answer;
		if (type && session.table.dispatch({type}).ok) break;
		await session.say('Type y for a rematch, or n to quit.');
	}

	await showBoard(session);
	return undefined;
}

function nextStep(session: Session): Promise<Stop | undefined> {
	const match = session.table.getState();
	const turn = turnOf(match);
	if (!turn) return afterGame(session);
	return computerToMove(match) ? computerTurn(session, turn) : humanTurn(session, turn);
}

/** The game line by line. Rejects if the engine fails on the computer's turn. */
export async function playPlain(options: PlainOptions): Promise<Stop> {
	const session = {...options, ...createDialogue(options)};
	await showBoard(session);
	for (;;) {
		const stop = await nextStep(session);
		if (stop) return stop;
	}
}
