import {describeThreats} from '../../coach/nudge.js';
import type {ColumnScores} from '../../engine/engine.js';
import {hintsFrom} from '../../play/hints.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames} from '../../rules/players.js';
import {describeHints} from '../advice.js';
import {describeBoard, describeFour} from './board-words.js';

/** The analysis, for listening. */
export function describePosition(game: Game, scores: ColumnScores): string {
	if (game.outcome !== 'open') return `${describeBoard(game)} ${describeFour(game)}`;
	const turn = `${colourNames[moverOf(game)]} to move.`;
	const hints = describeHints(hintsFrom(game, scores), {});
	return [describeBoard(game), turn, describeThreats(game), hints].join(' ');
}
