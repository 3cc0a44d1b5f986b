import {describeLine} from '../coach/best-line.js';
import {outcomeOf} from '../match/ending.js';
import {computerToMove, humansOf, turnOf} from '../match/match.js';
import type {Action} from '../match/reducer.js';
import {describeMatchWin, describeScore} from '../match/summary.js';
import type {Table} from '../match/table.js';
import {keyboardViewer, ownColourOf} from '../match/viewer.js';
import {type Computer, takeComputerTurn} from '../play/computer.js';
import {describeHint, findHints} from '../play/hints.js';
import {tellWhy} from '../play/why.js';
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

export type StopReason = 'finished' | 'quit' | 'input-ended';

type PlainGame = PlainOptions &
	Dialogue & {
		/** The revision at which `why` last gave a nudge. Asked again, it gives the answer. */
		nudgedAt?: number;
	};

function showBoard({say, table}: PlainGame): Promise<void> {
	return say(formatBoard(table.getState().game));
}

async function act(plain: PlainGame, action: Action, refusal: string): Promise<void> {
	await (plain.table.dispatch(action).ok ? showBoard(plain) : plain.say(refusal));
}

async function showHints({say, table, computer}: PlainGame): Promise<void> {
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

async function sayWhy(plain: PlainGame): Promise<void> {
	const {say, table, computer} = plain;
	const match = table.getState();
	const {game, revision} = match;
	const voice = {you: ownColourOf(keyboardViewer(match)), zeroBased: true};
	try {
		const wantsAnswer = plain.nudgedAt === revision;
		const {text, board, line} = await tellWhy(computer.engine, game, {wantsAnswer, voice});
		table.dispatch({type: 'hint', revision});
		plain.nudgedAt = revision;
		const moves = line && line.length > 1 ? ` The moves: ${describeLine(board, line, voice)}.` : '';
		await say(wantsAnswer ? text + moves : `${text} Type why again for the move.`);
	} catch (error) {
		await say(`There is no hint, because the engine failed: ${messageOf(error)}`);
	}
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
	} else if (value === 'hint') await showHints(plain);
	else if (value === 'why') await sayWhy(plain);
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
	const plain = {...options, ...createDialogue(options)};
	await showBoard(plain);
	for (;;) {
		const stop = await nextStep(plain);
		if (stop) return stop;
	}
}
