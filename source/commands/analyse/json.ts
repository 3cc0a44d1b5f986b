// What `analyse --json` prints, and the library returns.
import type {Analysis} from '../../api.js';
import type {Assessments, Engine, Request} from '../../engine/engine.js';
import {formatCell, formatMoves} from '../../notation/moves.js';
import {rulesAsJson} from '../../notation/rules-name.js';
import {columnsOf} from '../../rules/board.js';
import type {Game} from '../../rules/game.js';
import type {Colour} from '../../rules/players.js';
import {threatsOf} from '../../rules/threats.js';

export function threatNames(game: Game, colour: Colour): string[] {
	return threatsOf(game, colour).map(({cell}) => formatCell(cell));
}

/** Once the game is over, no column can be played. */
export async function scoresOf(
	engine: Engine,
	game: Game,
	request?: Request,
): Promise<Assessments> {
	if (game.outcome !== 'open') return columnsOf(game.rules).map(() => null);
	return engine.assessColumns(game, request);
}

export function analysisAsJson(game: Game, scores: Assessments): Analysis {
	return {
		moves: formatMoves(game.moves),
		...rulesAsJson(game.rules),
		first: game.first,
		result: game.outcome,
		scores,
		threats: {red: threatNames(game, 'red'), yellow: threatNames(game, 'yellow')},
	};
}
