// Makes the readme's pictures from the built game, running in a real pty.
import {writeFileSync} from 'node:fs';
import {formatMoves} from '../source/notation/moves.js';
import {allPuzzles} from '../source/study/puzzles/puzzle-set.js';
import {keys, type Pty, startPty} from '../test/support/pty.js';
import {screenAsSvg} from './svg.js';

async function photograph(
	name: string,
	args: string[],
	pose: (game: Pty) => Promise<unknown>,
): Promise<void> {
	const game = startPty(args, {env: {COLORTERM: 'truecolor'}});
	try {
		await pose(game);
		writeFileSync(new URL(`../docs/${name}.svg`, import.meta.url), screenAsSvg(game.terminal));
	} finally {
		await game.close();
	}
}

await photograph('game', ['--vs', 'club', '--moves', '445343345655'], async game => {
	const before = await game.waitFor('Red to move');
	game.press(keys.left);
	await game.waitFor(screen => screen !== before);
});

await photograph('review', ['--vs', 'club', '--moves', '44434334332222246161'], async game => {
	await game.waitFor('Yellow wins');
	game.press('w');
	await game.waitFor('Yellow won, 20 moves');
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
