// How far off a result is. A "turn" is one player's, whereas a game's "moves" count both sides'.
import {isGuess} from '../engine/assessments.js';
import type {Assessment} from '../engine/engine.js';
import {forecastOf} from '../engine/scores.js';
import type {GameRecord} from '../rules/game.js';
import {count} from '../text/words.js';

/** "3 turns": the winner's, or for a guess, those that were searched. */
export function turnsOf(assessment: Assessment, board: GameRecord): string {
	const turns = isGuess(assessment) ? assessment.sight : forecastOf(assessment, board).moves;
	return count(turns, 'turn');
}
