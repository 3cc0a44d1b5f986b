// Collects positions from the kernel's games against itself, with how each one turned out.
import {createKernel, type KernelFiles} from '../../../source/engine/general/kernel.js';
import {after, certain, deepen, unranked} from '../../../source/engine/general/ranking.js';
import {createSearches} from '../../../source/engine/general/searches.js';
import {pick, type Random} from '../../../source/engine/levels/random.js';
import {finish} from '../../../source/engine/search.js';
import {cellCountOf} from '../../../source/rules/board.js';
import type {GameRecord} from '../../../source/rules/game.js';
import {formatGame, parseGame, quietGame, randomRules, safeColumns} from './boards.js';

export type Prospect = {
	readonly game: GameRecord;
	/** What the mover went on to get, from 0 for a loss to 1 for a win. */
	readonly share: number;
};

type Turn = {readonly game: GameRecord; readonly value: number; readonly isRandom: boolean};

const nodesPerMove: number = 1000;

/** A search judges the positions after bad moves too, so the games must have some. */
const chanceOfRandomMove: number = 0.08;

/** How much of a position's share comes from the rest of the game, and not from its own search. */
const hindsight: number = 0.8;

function shareOf(value: number): number {
	return 1 / (1 + Math.exp(-value / 256));
}

/** Each call of the result plays one game. */
export function createSelfPlayer(files: KernelFiles, random: Random): () => Prospect[] {
	const kernel = createKernel(files, {shouldStop: () => false});
	const searches = createSearches(files, () => false);

	function playOut(opening: GameRecord): Turn[] {
		const turns: Turn[] = [];
		for (let game = opening; cellCountOf(game.rules) - game.moves.length > 2; ) {
			const safe = safeColumns(kernel, game);
			if (safe.length === 0) return [...turns, {game, value: -certain, isRandom: false}];
			const {columns, value} = finish(
				searches.within(nodesPerMove, searcher =>
					deepen(searcher, game, unranked(safe), nodesPerMove),
				),
			);
			const isRandom = random() < chanceOfRandomMove;
			turns.push({game, value, isRandom});
			if (Math.abs(value) > certain) break;
			game = after(game, pick(isRandom ? columns : columns.slice(0, 1), random));
		}

		return turns;
	}

	return () => {
		const opening = quietGame(kernel, randomRules(random), 1 + Math.floor(random() * 12), random);
		let later: number | undefined;
		return playOut(opening)
			.toReversed()
			.map(({game, value, isRandom}) => {
				const own = shareOf(value);
				later = later === undefined || isRandom ? own : own + hindsight * (1 - later - own);
				return {game, share: later};
			})
			.filter(({game}) => safeColumns(kernel, game).length > 1);
	};
}

export function formatProspect({game, share}: Prospect): string {
	return `${formatGame(game)} ${share.toFixed(3)}`;
}

export function parseProspect(line: string): Prospect {
	const [game = '', share] = line.split(' ');
	return {game: parseGame(game), share: Number(share)};
}
