// The game for listening.

import {summariseWin, winOf} from '../../coach/ending.js';
import {askIfSure} from '../../match/extra-help.js';
import {gameNumberOf, hasBegun, humansOf, type Match, soloistOf} from '../../match/match.js';
import {nameOf} from '../../match/names.js';
import {describeScore} from '../../match/summary.js';
import {keyboardViewer, namesOf, ownColourOf} from '../../match/viewer.js';
import {rewind} from '../../rules/game.js';
import {colourNames, colours} from '../../rules/players.js';
import {lineWord} from '../../rules/rules.js';
import {count} from '../../text/words.js';
import type {GameWords} from '../play-by-lines.js';
import {
	describeBoard,
	describeDrop,
	describeResultOnBoard,
	describeRules,
	sayWinner,
} from './board-words.js';
import {spokenQuestion, spokenStyle} from './questions.js';

const anyTime = ['keep', 'plan', 'score', 'undo', 'redo', 'spoken on', 'spoken off'] as const;
const aboutAnyTime: string =
	'You can also type score, undo or redo. To always start in spoken mode, type spoken on. To stop that, type spoken off.';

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
		...(match.extraHelp ? [`${nameOf(match.extraHelp, names)} has extra help.`] : []),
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
		return spokenQuestion({
			text: `${nameOf(turn, position.names)} to move.`,
			position,
			keywords: ['threats', 'why', 'hint', ...anyTime],
			help: `Get ${lineWord(position.game.rules)} in a row, column or diagonal. Type a number to drop a disc in that column. For advice, type threats, why or hint. ${aboutAnyTime}`,
		});
	},
	sureQuestion: (position, column) =>
		spokenQuestion({
			text: `${askIfSure(column + 1)} Type yes or no.`,
			position,
			keywords: ['yes', 'no'],
			help: 'Type yes to drop your disc there, or no to choose again.',
		}),
	change(before, after) {
		if (after.gameId !== before.gameId) {
			return hasBegun(after)
				? `Back to the last game. ${introduce(after)} ${describeBoard(after.game)}`
				: introduce(after);
		}

		const {game} = after;
		const [from, to] = [before.game.moves.length, game.moves.length];
		if (to < from) return `Took back ${count(from - to, 'move')}.`;
		return game.moves
			.slice(from)
			.map((_, nth) => describeDrop(rewind(game, from + nth + 1), after.names))
			.join(' ');
	},
	fullColumn: column => `Column ${column + 1} is full.`,
	result(match) {
		const you = soloistOf(match.seats);
		if (match.forfeit) return `${sayWinner(match.forfeit.winner, {...match, you})}.`;
		const win = winOf(match.game, match.setUp);
		const how =
			win && summariseWin(win, {you: ownColourOf(keyboardViewer(match)), names: match.names});
		return [describeResultOnBoard(match.game, {...match, you}), how].filter(Boolean).join(' ');
	},
	score: match => `${describeScore(match)}.`,
	rematchQuestion: position =>
		spokenQuestion({
			text: 'Type rematch, review or quit.',
			position,
			keywords: ['rematch', 'review', 'why', ...anyTime],
			help: `Type rematch to play again, or review to hear how the game went. ${aboutAnyTime}`,
		}),
};
