import {expect, test} from 'vitest';
import {describeEnding, endingOf} from '../../source/match/ending.js';
import {parseMoves} from '../../source/notation/moves.js';
import {gameOf} from '../../source/rules/game.js';

test.each([
	['44', undefined, undefined, 'Unfinished'],
	['4141414', undefined, {winner: 'red', reason: 'four'}, 'Red won'],
	['242557612744755647536412737611614163322533', undefined, {reason: 'draw'}, 'Draw'],
	['44', 'resigned', {winner: 'red', reason: 'resigned'}, 'Yellow resigned'],
	['44', 'time', {winner: 'red', reason: 'time'}, 'Yellow ran out of time'],
	['44', 'absent', {winner: 'red', reason: 'absent'}, 'Yellow did not come back'],
])('%s, forfeit: %s', (moves, reason, ending, words) => {
	const played = {game: gameOf(parseMoves(moves)), forfeit: reason && {winner: 'red', reason}};
	expect(endingOf(played)).toEqual(ending);
	expect(describeEnding(endingOf(played))).toBe(words);
});
