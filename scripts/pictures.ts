// Makes the readme's pictures from the built game, running in a real pty.
import {writeFileSync} from 'node:fs';
import {setTimeout as wait} from 'node:timers/promises';
import {startingColumn} from '../source/match/match.js';
import {formatMoves, parseMoves} from '../source/notation/moves.js';
import {newGame} from '../source/rules/game.js';
import {allPuzzles} from '../source/study/puzzles/puzzle-set.js';
import {keys, type Pty, startPty} from './harness/pty.js';
import {type Shot, shotsAsSvg, stillOf} from './svg.js';

/** `shoot` returns the picture. */
async function makePicture(
	name: string,
	args: string[],
	shoot: (game: Pty) => Promise<string>,
): Promise<void> {
	const game = startPty(args, {env: {COLORTERM: 'truecolor'}});
	try {
		writeFileSync(new URL(`../docs/${name}.svg`, import.meta.url), await shoot(game));
	} finally {
		await game.close();
	}
}

function photograph(
	name: string,
	args: string[],
	pose: (game: Pty) => Promise<unknown>,
): Promise<void> {
	return makePicture(name, args, async game => {
		await pose(game);
		return shotsAsSvg([{still: stillOf(game.terminal), at: 0}]);
	});
}

/** Milliseconds, at a quick player's pace. */
const pauses = {start: 1200, step: 130, drop: 520, end: 4000} as const;

/** Plays with the arrows and Enter, and takes every frame that the game draws. */
async function film(game: Pty, moves: string): Promise<string> {
	await game.waitFor('to move');
	const start = performance.now();
	const shots: Shot[] = [{still: stillOf(game.terminal), at: 0}];
	game.terminal.onWriteParsed(() => {
		if (game.terminal.modes.synchronizedOutputMode) return;
		shots.push({still: stillOf(game.terminal), at: performance.now() - start});
	});

	await wait(pauses.start);
	let cursor: number = startingColumn(newGame());
	for (const column of parseMoves(moves)) {
		for (; cursor !== column; cursor += Math.sign(column - cursor)) {
			game.press(column < cursor ? keys.left : keys.right);
			await wait(pauses.step);
		}

		game.press(keys.enter);
		await wait(pauses.drop);
	}

	await game.waitFor('wins the match');
	await wait(pauses.end);
	return shotsAsSvg(shots, Math.round(performance.now() - start));
}

await makePicture('game', ['--names', 'Mia,Dad', '--first-to', '1'], game =>
	film(game, '45566767747'),
);

await photograph('review', ['--vs', 'club', '--moves', '44434334332222246161'], async game => {
	await game.waitFor('Yellow wins');
	game.press('w');
	await game.waitFor(/Yellow won.* 20 moves/);
});

const puzzle = allPuzzles().find(
	({line, topics, moves}) =>
		line.length === 1 && topics.includes('double-threat') && moves.length < 20,
);
if (!puzzle) throw new Error('No puzzle suits the picture.');
await photograph('puzzle', ['puzzle', puzzle.id, '--no-animation'], async game => {
	await game.waitFor('to move and win');
	game.press(formatMoves(puzzle.line));
	await game.waitFor('Solved');
});
