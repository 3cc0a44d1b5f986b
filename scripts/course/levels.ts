// How many of Red's commonest moves it takes to beat each level more often than not.
import {courseMoveAt, rowsToRemember} from '../../source/course/course.js';
import {isEnding} from '../../source/course/row.js';
import {gameOf, type Moves} from '../../source/rules/game.js';
import type {LevelName} from '../../source/rules/players.js';
import {percentile} from '../bench/statistics.js';
import {engine} from '../harness/engine.js';

const offered: readonly LevelName[] = ['club', 'strong', 'expert', 'perfect'];
const games: number = 300;

/** Above a half, so that other seeds do not make the promise false. */
const share: number = 0.6;

/** Of the commonest moves, how many Red must know to reach an ending in this game. */
export async function movesNeeded(level: LevelName, seed: number): Promise<number> {
	const ids = rowsToRemember('red').map(({id}) => id);
	let moves: Moves = [];
	let needed: number = 0;
	for (let move = courseMoveAt(moves); move && !isEnding(move.kind); move = courseMoveAt(moves)) {
		needed = Math.max(needed, ids.indexOf(move.id) + 1);
		const after = gameOf([...moves, move.column]);
		if (after.outcome !== 'open') break;
		moves = [...after.moves, await engine.chooseMove(after, {level, seed})];
	}

	return needed;
}

export async function measureLevels(): Promise<Record<string, number>> {
	const counts: Record<string, number> = {};
	for (const level of offered) {
		const needed: number[] = [];
		for (let seed = 0; seed < games; seed++) needed.push(await movesNeeded(level, seed));
		counts[level] = percentile(needed, share);
	}

	return counts;
}
