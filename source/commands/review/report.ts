// A review as text for people.

import {describeAccuracy} from '../../coach/accuracy.js';
import {describeExample} from '../../coach/best-line.js';
import {describeNoDecisive} from '../../coach/commentary.js';
import {explainReason} from '../../coach/reason-words.js';
import type {Review, ReviewedPly} from '../../coach/review.js';
import {type Part, type Played, storyOf} from '../../coach/story.js';
import type {Voice} from '../../coach/voice.js';
import {describeEnding, endingOf} from '../../match/ending.js';
import {nameOf} from '../../match/names.js';
import {gameInWords} from '../../match/summary.js';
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
