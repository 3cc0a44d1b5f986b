// A position's scores and threats, as text for people.

import {phrasesFor} from '../../coach/voice.js';
import {bestAssessment, bestColumns, isGuess, resultOf, sightOf} from '../../engine/assessments.js';
import type {Assessments} from '../../engine/engine.js';
import {gameInWords} from '../../match/summary.js';
import {formatBoard} from '../../notation/boards/format-board.js';
import {formatCell} from '../../notation/moves.js';
import type {Reading} from '../../notation/reading.js';
import {columnsOf} from '../../rules/board.js';
import {type Game, legalColumns, moverOf} from '../../rules/game.js';
import {colourNames, colours} from '../../rules/players.js';
import {threatsOf} from '../../rules/threats.js';
import {alternatives, count} from '../../text/words.js';
import {meaningOf} from '../solve/meaning.js';
import {threatNames} from './json.js';

function describeBest(game: Game, scores: Assessments): string {
	const best = bestColumns(scores);
	const hasChoice = best.length < legalColumns(game).length;
	const columns = `Column ${alternatives(best.toSorted().map(column => column + 1))}`;
	const score = bestAssessment(scores);
	if (resultOf(scores) && !isGuess(score))
		return `${meaningOf(score, game)}.${hasChoice ? ` ${columns} is best.` : ''}`;
	return `${columns} looks best, but that is a guess.`;
}

function explainGuesses(scores: Assessments): string[] {
	if (!scores.some(isGuess)) return [];
	const sight = count(sightOf(scores), 'turn');
	return [`Columns marked ? are not worked out. Nobody can force a win there within ${sight}.`];
}

function describeScores(game: Game, scores: Assessments): string[] {
	if (game.outcome !== 'open') return [];
	const row = (values: Assessments): string =>
		values.map(value => String(isGuess(value) ? '?' : (value ?? '-')).padStart(4)).join('');
	return [
		`Column${row(columnsOf(game.rules).map(column => column + 1))}`,
		`Score ${row(scores)}`,
		`A score above 0 is a win for ${colourNames[moverOf(game)]}, and one below 0 is a loss.`,
		describeBest(game, scores),
		...explainGuesses(scores),
		'',
	];
}

function explainCellNames(game: Game): string[] {
	const [threat] = colours.flatMap(colour => threatsOf(game, colour));
	return threat
		? [`Here ${formatCell(threat.cell)} means ${phrasesFor({}).cell(threat.cell)}.`]
		: [];
}

export function analysisAsText(reading: Reading, scores: Assessments): string {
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
		...explainCellNames(game),
	];
	return `${lines.join('\n')}\n`;
}
