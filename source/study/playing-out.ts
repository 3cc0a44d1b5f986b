// Winning a won game against the best defence. The ladder, and the end of a training line, both do it.

import {afterMoves} from '../coach/best-line.js';
import {bestMove} from '../coach/merit.js';
import {explainMerit} from '../coach/merit-words.js';
import type {Remark} from '../coach/remark.js';
import {phrasesFor, sentences} from '../coach/voice.js';
import {bestColumns} from '../engine/assessments.js';
import type {Request} from '../engine/engine.js';
import {pick, type Random} from '../engine/levels/random.js';
import type {ProvingEngine} from '../engine/prover.js';
import {columnOf} from '../rules/board.js';
import {type Game, moverOf} from '../rules/game.js';
import {opponentOf} from '../rules/players.js';
import {readyThreats} from '../rules/threats.js';
import type {Step} from './trial.js';

/** A question on `board`. It has no numbered discs or plan to step through: the player is to move. */
export function asking(
	board: Game,
	text: string,
	title?: string,
	marks: Remark['marks'] = [],
): Step {
	return {board, status: 'asking', title, remark: {text, board, marks}};
}

export function finished(board: Game, text: string, title?: string): Step {
	return {board, status: 'solved', title, remark: {text, board, marks: []}};
}

/** "Yellow plays column 3.", on the board after that move. */
export function describeReply(board: Game): string {
	const column = board.moves.at(-1);
	const say = phrasesFor({});
	const replied = say.does(opponentOf(moverOf(board)), 'play');
	return sentences(column !== undefined && `${replied} ${say.column(column)}`);
}

export function describeArising({moves}: Game): string {
	return `The game went ${moves.map(column => column + 1).join(', ')}.`;
}

/** The board after one of the replies that hold out longest. It blocks, even when that cannot help. */
export async function afterBestDefence(
	engine: ProvingEngine,
	board: Game,
	random: Random,
	request: Request,
): Promise<Game> {
	const best = bestColumns(await engine.assessColumns(board, request));
	const blocks = readyThreats(board, opponentOf(moverOf(board))).map(columnOf);
	const blocking = best.filter(column => blocks.includes(column));
	return afterMoves(board, [pick(blocking.length > 0 ? blocking : best, random)]);
}

export async function showBestMove(
	engine: ProvingEngine,
	board: Game,
	request: Request,
): Promise<Step> {
	const merit = await bestMove(engine, board, request);
	const {text, marks, plan} = explainMerit(merit, {you: moverOf(board)});
	const play = `Play ${phrasesFor({}).column(merit.ply.column)}.`;
	const remark = {text: `${text} ${play}`, board, marks, plan};
	return {board, status: 'asking', title: 'The answer', remark};
}
