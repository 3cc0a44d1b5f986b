import {forecastOf} from '../../engine/scores.js';
import {type Game, moverOf} from '../../rules/game.js';
import {colourNames, opponentOf} from '../../rules/players.js';
import {count} from '../../text/words.js';

/** "Red wins in 3 turns". */
export function meaningOf(score: number, game: Game): string {
	const {verdict, moves} = forecastOf(score, game);
	if (verdict === 'draw') return 'A draw with best play';
	const winner = verdict === 'win' ? moverOf(game) : opponentOf(moverOf(game));
	return `${colourNames[winner]} wins in ${count(moves, 'turn')}`;
}
