// A review as text for people, and as JSON for scripts.

import {describeAccuracy} from '../../coach/accuracy.js';
import {describeExample} from '../../coach/best-line.js';
import {describeNoDecisive} from '../../coach/commentary.js';
import {explainWin, winOf} from '../../coach/ending.js';
import type {Reason} from '../../coach/reason.js';
import {explainReason} from '../../coach/reason-words.js';
import type {Review, ReviewedPly} from '../../coach/review.js';
import {decisiveIndex, type Part, type Played, storyOf} from '../../coach/story.js';
import type {Voice} from '../../coach/voice.js';
import {describeEnding, endingOf} from '../../match/ending.js';
import {nameOf} from '../../match/names.js';
import {gameInWords} from '../../match/summary.js';
import {formatCell, formatMoves} from '../../notation/moves.js';
import {rulesAsJson} from '../../notation/rules-name.js';
import {columnOf} from '../../rules/board.js';
import type {Moves} from '../../rules/game.js';
import {colours} from '../../rules/players.js';
import {padEnd, wrap} from '../../text/fit.js';
import {widthOf} from '../../text/width.js';
import {count} from '../../text/words.js';
import {drawMarkedBoard} from './marked-board.js';

const pageWidth: number = 79;

const notesHeading: readonly string[] = [
	'Every mistake and slip',
	'A mistake throws away a win or a draw. A slip misses a quick win, or allows a',
	'quick loss.',
];

function tell({title, remark}: Part, voice: Voice): string[] {
	const {text, board, line} = remark;
	const example = line ? [describeExample(board, line, voice)] : [];
	const words = [text, ...example].flatMap(paragraph => wrap(paragraph, pageWidth));
	return [title, ...drawMarkedBoard(remark, voice.names), ...words];
}

function annotate(ply: ReviewedPly | undefined, index: number, voice: Voice): string[] {
	if (!ply?.reason) return [];
	const {mover, column, mistake, reason} = ply;
	const nameWidth = Math.max(...colours.map(colour => widthOf(nameOf(colour, voice.names))));
	const move = `${padEnd(nameOf(mover, voice.names), nameWidth)} ${column + 1}?`;
	const label = `${`${index + 1}.`.padStart(3)} ${move} `;
	const text = `${mistake ? 'A mistake' : 'A slip'}. ${explainReason(reason, voice).text}`;
	return wrap(text, pageWidth - widthOf(label)).map(
		(line, row) => (row === 0 ? label : ' '.repeat(widthOf(label))) + line,
	);
}

export function reportAsText(played: Played, review: Review, voice: Voice = {}): string {
	const {game} = played;
	const verdict = describeNoDecisive(played, review, voice);
	const notes = review.flatMap((ply, index) => annotate(ply, index, voice));
	const paragraphs = [
		[
			gameInWords(played).trimEnd(),
			`${describeEnding(endingOf(played), voice.names)} after ${count(game.moves.length, 'move')}.`,
		],
		...storyOf(played, review, voice).parts.map(part => tell(part, voice)),
		...(notes.length > 0 ? [[...notesHeading, ...notes]] : []),
		[
			...(verdict ? wrap(verdict, pageWidth) : []),
			...colours.map(colour => describeAccuracy(review, colour, voice)),
		],
	];
	return `${paragraphs.map(lines => lines.join('\n')).join('\n\n')}\n`;
}

/** A ready threat that was missed or allowed is a sequence of one move. */
function lineOf({kind, cells, proof}: Reason): Moves {
	return proof?.line ?? (kind === 'spoilt-threat' ? [] : cells.slice(0, 1).map(columnOf));
}

function reasonAsJson(reason: Reason): object {
	return {
		kind: reason.kind,
		cells: reason.cells.map(formatCell),
		line: formatMoves(lineOf(reason)),
		text: explainReason(reason).text,
	};
}

export function reportAsJson(played: Played, review: Review): string {
	const {game, setUp} = played;
	const index = decisiveIndex({game, setUp}, review);
	const win = winOf(game, setUp);
	const report = {
		moves: formatMoves(game.moves),
		...rulesAsJson(game.rules),
		result: game.outcome,
		decisive: typeof index === 'number' ? index + 1 : null,
		plies: game.moves.map((column, at) => {
			const {scores = null, mistake = false, reason} = review[at] ?? {};
			return {column: column + 1, scores, mistake, reason: reason ? reasonAsJson(reason) : null};
		}),
		ending: win
			? {kind: win.kind, cells: win.cells.map(formatCell), text: explainWin(win).text}
			: null,
	};
	return `${JSON.stringify(report)}\n`;
}
