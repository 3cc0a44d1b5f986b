// Plays the built game in a real pty, killing it at random moments and starting it again.
import assert from 'node:assert/strict';
import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as wait} from 'node:timers/promises';
import {createRandom, type Random} from '../../source/engine/levels/random.js';
import {formatMoves} from '../../source/notation/moves.js';
import {createStorage} from '../../source/storage/storage.js';
import {createHome, type Home} from './home.js';
import {startPty} from './pty.js';

/** A draw, so that every game lasts as long as it can. */
const script = '242557612744755647536412737611614163322533';

/** A small board in ASCII has one letter a disc. */
const flags = ['--ascii', '--no-color', '--no-animation'];
const size = {columns: 40, rows: 14};

function discsOn(screen: string): number {
	return (screen.match(/\|.*\|/g) ?? []).join('').replace(/[^RY]/g, '').length;
}

/** Returns how many discs had reached the screen. */
async function playAndKill(home: Home, saved: number, random: Random): Promise<number> {
	const game = startPty(flags, {home, ...size});
	try {
		await game.waitFor(screen => screen.includes('to move') && discsOn(screen) === saved);
		const calm = Math.min(saved + Math.floor(random() * 3), script.length - 1);
		game.press(script.slice(saved, calm));
		await game.waitFor(screen => discsOn(screen) === calm);
		game.press(script.slice(calm, calm + 1 + Math.floor(random() * 4)));
		await wait(random() ** 2 * 30);
	} finally {
		await game.close();
	}

	return discsOn(game.screen());
}

/** Throws at the first move that is lost, file that is torn or game that is doubled. */
export async function killRepeatedly(
	rounds: number,
	seed: number,
): Promise<Record<'movesShown' | 'savedAhead' | 'midSave', number>> {
	const random = createRandom(seed);
	const home = createHome();
	const finished: string[] = [];
	let [saved, movesShown, savedAhead] = [0, 0, 0];
	try {
		for (let round = 1; round <= rounds; round++) {
			const shown = await playAndKill(home, saved, random);
			const storage = createStorage(home, () => new Date());
			const games = [...storage.pastGames()].map(({game}) => formatMoves(game.moves));
			assert.deepEqual(storage.notices.getState(), [], `Round ${round} damaged a file.`);

			const last = games.length > finished.length ? (games.shift() ?? '') : '';
			assert.deepEqual(games, finished, `Round ${round} lost or doubled a game.`);
			assert.equal(last, script.slice(0, last.length), `Round ${round} saved other moves.`);
			assert.ok(last.length >= shown, `Round ${round} showed ${shown} discs, but saved "${last}".`);

			movesShown += shown - saved;
			if (last.length > shown) savedAhead++;
			if (last === script) finished.push(last);
			saved = last.length % script.length;
		}

		const drafts = readdirSync(join(home.data, 'current')).filter(name => name.endsWith('.tmp'));
		return {movesShown, savedAhead, midSave: drafts.length};
	} finally {
		home.remove();
	}
}
