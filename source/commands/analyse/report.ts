// A position's scores and threats, as text for people and as JSON for scripts.
import type {ColumnScores} from '../../engine/engine.js';
import {bestScore} from '../../engine/scores.js';
import {gameInWords} from '../../match/summary.js';
import {formatBoard} from '../../notation/boards/format-board.js';
import {formatCell, formatMoves} from '../../notation/moves.js';
import type {Reading} from '../../notation/reading.js';
import {columns} from '../../rules/board.js';
import type {Game} from '../../rules/game.js';
import {type Colour, colourNames, colours} from '../../rules/players.js';
import {threatsOf} from '../../rules/threats.js';
import {alternatives} from '../../text/words.js';
import {meaningOf} from '../solve/meaning.js';

function threatNames(game: Game, colour: Colour): string[] {
	return threatsOf(game, colour).map(({cell}) => formatCell(cell));
}

function describeScores(game: Game, scores: ColumnScores): string[] {
	if (game.outcome !== 'open') return [];
	const row = (values: readonly (number | null)[]): string =>
		values.map(value => String(value ?? '-').padStart(4)).join('');
	const best = bestScore(scores);
	const bestColumns = columns.filter(column => scores[column] === best).map(column => column + 1);
	const hasChoice = scores.some(score => score !== null && score < best);
	return [
		`Column${row(columns.map(column => column + 1))}`,
		`Score ${row(scores)}`,
		`${meaningOf(best, game)}.${hasChoice ? ` Column ${alternatives(bestColumns)} is best.` : ''}`,
		'',
	];
}

export function analysisAsText(reading: Reading, scores: ColumnScores): string {
	const {game} = reading;
	const lines = [
		`${gameInWords(reading)}First: ${colourNames[game.first]}`,
		'',
		formatBoard(game),
		'',
		...describeScores(game, scores),
		...colours.map(
			colour =>
				`${colourNames[colour]}'s threats: ${threatNames(game, colour).join(', ') || 'none'}`,
		),
	];
	return `${lines.join('\n')}\n`;
}

export function analysisAsJson({game}: Reading, scores: ColumnScores): string {
	const analysis = {
		moves: formatMoves(game.moves),
		first: game.first,
		result: game.outcome,
		scores,
		threats: {red: threatNames(game, 'red'), yellow: threatNames(game, 'yellow')},
	};
	return `${JSON.stringify(analysis)}\n`;
}
