// The game for listening.

import {summariseWin, winOf} from '../../coach/ending.js';
import {gameNumberOf, humansOf, type Match} from '../../match/match.js';
import {describeScore} from '../../match/summary.js';
import {keyboardViewer, namesOf, ownColourOf} from '../../match/viewer.js';
import {rewind} from '../../rules/game.js';
import {colourNames, colours} from '../../rules/players.js';
import {lineWord} from '../../rules/rules.js';
import {count} from '../../text/words.js';
import type {GameWords} from '../play-by-lines.js';
import {describeBoard, describeDrop, describeResultOnBoard, describeRules} from './board-words.js';
import {spokenQuestion, spokenStyle} from './questions.js';

const anyTime = ['keep', 'score', 'undo', 'redo', 'spoken on', 'spoken off'] as const;
const aboutAnyTime: string =
	'You can also type score, undo or redo. Type spoken on to always start this way, or spoken off.';

function introduce(match: Match): string {
	const names = namesOf(match);
	const sides = colours.flatMap(colour => {
		if (names[colour]) return [`${colourNames[colour]} is ${names[colour]}.`];
		return humansOf(match.seats).length === 1 ? [`You are ${colourNames[colour]}.`] : [];
	});
	const length = match.firstTo ? `, first to ${match.firstTo}` : '';
	return [
		`Game ${gameNumberOf(match)}${length}.`,
		...describeRules(match.game.rules),
		...sides,
	].join(' ');
}

export const spokenWords: GameWords = {
	style: spokenStyle,
	zeroBased: false,
	opening(match) {
		const board = match.game.moves.length > 0 ? [describeBoard(match.game)] : [];
		return [
			introduce(match),
			...board,
			`Type a column from 1 to ${match.game.rules.columns}, or help.`,
		].join(' ');
	},
	turnQuestion(position, turn) {
		const name = position.names?.[turn];
		return spokenQuestion({
			text: `${colourNames[turn]} to move${name ? `: ${name}` : ''}.`,
			position,
			keywords: ['threats', 'why', 'hint', ...anyTime],
			help: `Get ${lineWord(position.game.rules)} in a row, column or diagonal. Type a number to drop a disc in that column. For advice, type threats, why or hint. ${aboutAnyTime}`,
		});
	},
	change(before, after) {
		if (after.gameId !== before.gameId) return introduce(after);
		const {game} = after;
		const [from, to] = [before.game.moves.length, game.moves.length];
		if (to < from) return `Took back ${count(from - to, 'move')}.`;
		return game.moves
			.slice(from)
			.map((_, nth) => describeDrop(rewind(game, from + nth + 1)))
			.join(' ');
	},
	fullColumn: column => `Column ${column + 1} is full.`,
	result(match) {
		const win = winOf(match.game, match.setUp);
		const how = win && summariseWin(win, {you: ownColourOf(keyboardViewer(match))});
		return [describeResultOnBoard(match.game), how].filter(Boolean).join(' ');
	},
	score: match => `${describeScore(match)}.`,
	rematchQuestion: position =>
		spokenQuestion({
			text: 'Type rematch, review or quit.',
			position,
			keywords: ['rematch', 'review', 'why', ...anyTime],
			help: `Rematch plays again, and review tells why the game was lost. ${aboutAnyTime}`,
		}),
};
