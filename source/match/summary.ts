import {formatMoves} from '../notation/moves.js';
import {count} from '../text/words.js';
import {type Match, scoreOf} from './match.js';

export function describeScore(match: Match): string {
	const {red, yellow, draw} = scoreOf(match);
	return `Score: Red ${red}, Yellow ${yellow}${draw > 0 ? `, ${count(draw, 'draw')}` : ''}`;
}

/** What stays in the terminal after the game: `--moves` and `review` read it back. */
export function partingWords(match: Match): string {
	const {first, moves} = match.game;
	const opener = first === 'yellow' ? ' (Yellow began this game: --first yellow)' : '';
	return `${describeScore(match)}${opener}\nMoves: ${formatMoves(moves)}\n`;
}
