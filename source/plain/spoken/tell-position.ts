import {describeThreats} from '../../coach/nudge.js';
import type {Assessments} from '../../engine/engine.js';
import {hintsFrom} from '../../play/hints.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames} from '../../rules/players.js';
import {describeHints} from '../advice.js';
import {describeBoard, describeResultOnBoard, describeRules} from './board-words.js';

/** The analysis, for listening. */
export function describePosition(game: Game, scores: Assessments): string {
	const board = [...describeRules(game.rules), describeBoard(game)].join(' ');
	if (game.outcome !== 'open') return `${board} ${describeResultOnBoard(game)}`;
	const turn = `${colourNames[moverOf(game)]} to move.`;
	const hints = describeHints(hintsFrom(game, scores), {});
	return [board, turn, describeThreats(game), hints].join(' ');
}
