// The positions that a bot's moves are graded on.
import {abilitiesOf} from '../engine/abilities.js';
import {provedVerdict, resultOf} from '../engine/assessments.js';
import type {Assessments, Engine} from '../engine/engine.js';
import {createRandom, pick} from '../engine/levels/random.js';
import {parseMoves} from '../notation/moves.js';
import {cellCountOf, gridOf} from '../rules/board.js';
import {type Game, gameOf, legalColumns, newGame, rewind} from '../rules/game.js';
import type {LevelName} from '../rules/players.js';
import {areSameRules, type Rules, standardRules} from '../rules/rules.js';
import {type Contestant, levelAsContestant, playOut} from './pairing.js';
import storedRows from './positions.json' with {type: 'json'};

export type Scored = {readonly game: Game; readonly scores: Assessments};

export const phases = ['opening', 'middle', 'end'] as const;
export type Phase = (typeof phases)[number];

/** Each is a third of the holes. */
export function phaseOf({moves, rules}: Game): Phase {
	return phases[Math.floor((phases.length * moves.length) / cellCountOf(rules))] ?? 'end';
}

/** The share of the open columns that are proved to keep the result. */
export function shareKeeping({game, scores}: Scored): number {
	const keepers = scores.filter(
		score => score !== null && provedVerdict(score) === resultOf(scores),
	);
	return keepers.length / legalColumns(game).length;
}

/** Master thinks too long for hundreds of games, so it plays only where it is the strongest. */
export function gradingLevels(rules: Rules): LevelName[] {
	const {levels, strongest} = abilitiesOf(rules);
	return levels.filter(level => level !== 'master' || level === strongest);
}

/** The same for mirror images, and for other orders of the same moves. */
function keyOf({rules, cells}: Game): string {
	const rows = gridOf(rules).map(row => row.map(cell => cells[cell]));
	return [`${rows}`, `${rows.map(row => row.toReversed())}`].sort().join();
}

/**
 * Different positions from games between levels, in each of which some move throws the result
 * away. A game gives at most one in each phase. Some boards' games never reach the last phase.
 */
export async function drawPositions(
	engine: Engine,
	rules: Rules,
	{perPhase, mostGames, seed}: {perPhase: number; mostGames: number; seed: number},
): Promise<Scored[]> {
	const drawn: Scored[] = [];
	const seen = new Set<string>();
	const lacking = (): Phase[] =>
		phases.filter(phase => drawn.filter(({game}) => phaseOf(game) === phase).length < perPhase);
	for (let number = 0; number < mostGames && lacking().length > 0; number++) {
		const random = createRandom(seed, number);
		const player = (): Contestant =>
			levelAsContestant(engine, pick(gradingLevels(rules), random), Math.floor(random() * 2 ** 32));
		const played = await playOut({red: player(), yellow: player()}, newGame({rules}));
		const boards = played.game.moves.map((_, discs) => rewind(played.game, discs));
		for (const phase of lacking()) {
			const unseen = boards.filter(board => phaseOf(board) === phase && !seen.has(keyOf(board)));
			if (unseen.length === 0) continue;
			const game = pick(unseen, random);
			seen.add(keyOf(game));
			const scored = {game, scores: await engine.scoreColumns(game)};
			if (shareKeeping(scored) < 1) drawn.push(scored);
		}
	}

	return drawn;
}

/** A row is what `solve --all` prints. */
function parseRow(row: string): Scored {
	const [moves = '', ...scores] = row.split(' ');
	return {
		game: gameOf(parseMoves(moves)),
		scores: scores.map(score => (score === '-' ? null : Number(score))),
	};
}

/** The usual board's are stored. Another's are drawn now, and always the same. */
export async function positionsFor(engine: Engine, rules: Rules): Promise<Scored[]> {
	if (areSameRules(rules, standardRules)) return storedRows.map(parseRow);
	if (!abilitiesOf(rules).isExact) return [];
	return drawPositions(engine, rules, {perPhase: 100, mostGames: 400, seed: 1});
}
