import {formatRecord} from '../notation/moves.js';
import {formatSetUp} from '../notation/reading.js';
import {colours, opponentOf} from '../rules/players.js';
import {count} from '../text/words.js';
import {
	humansOf,
	matchWinnerOf,
	type Position,
	type Snapshot,
	scoreOf,
	soloistOf,
} from './match.js';
import {nameOf} from './names.js';
import {namesOf} from './viewer.js';

/** "Red 2, Yellow 1, 1 draw", with the players' names if they gave any. */
export function describePoints(snapshot: Snapshot): string {
	const score = scoreOf(snapshot);
	const sides = colours.map(colour => `${nameOf(colour, snapshot.names)} ${score[colour]}`);
	return [...sides, ...(score.draw > 0 ? [count(score.draw, 'draw')] : [])].join(', ');
}

export function describeScore(snapshot: Snapshot): string {
	return `Score: ${describePoints(snapshot)}`;
}

/** "2-1", with Red's wins first, or against the computer the player's. */
export function briefScore(snapshot: Snapshot): string {
	const score = scoreOf(snapshot);
	const [first = 'red'] = humansOf(snapshot.seats);
	return `${score[first]}-${score[opponentOf(first)]}`;
}

/** "Ann wins the match 3-1.", once someone has. */
export function describeMatchWin(
	snapshot: Snapshot,
	verb: 'wins' | 'won' = 'wins',
): string | undefined {
	const winner = matchWinnerOf(snapshot);
	if (!winner) return undefined;
	const score = scoreOf(snapshot);
	const isYou = winner === soloistOf(snapshot.seats);
	const name = isYou ? 'You' : nameOf(winner, namesOf(snapshot));
	return `${name} ${isYou && verb === 'wins' ? 'win' : verb} the match ${score[winner]}-${score[opponentOf(winner)]}.`;
}

function describeOpener({game}: Position): string {
	return game.first === 'yellow' ? '(Yellow began this game: --first yellow)' : '';
}

function listMoves({game, setUp}: Position): string {
	return `${setUp ? `${formatSetUp(setUp)}\n` : ''}Moves: ${formatRecord(game)}\n`;
}

/** A game as lines of text, which every command reads back. */
export function gameInWords(position: Position): string {
	return `${describeOpener(position)}\n${listMoves(position)}`.trimStart();
}

/** What stays in the terminal after the game. */
export function partingWords(match: Snapshot): string {
	return `${`${describeScore(match)} ${describeOpener(match)}`.trimEnd()}\n${listMoves(match)}`;
}
