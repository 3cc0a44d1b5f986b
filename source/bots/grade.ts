// Grading one bot. The engine never works while the bot thinks, so that its times are its own.

import {judgeMove, type Ply} from '../coach/judge.js';
import {abilitiesOf} from '../engine/abilities.js';
import {bestColumns, isGuess} from '../engine/assessments.js';
import type {Assessments} from '../engine/engine.js';
import type {ProvingEngine} from '../engine/prover.js';
import {gamesIn, type Tally} from '../match/history.js';
import type {Game} from '../rules/game.js';
import type {LevelName} from '../rules/players.js';
import type {Rules} from '../rules/rules.js';
import {capitalise} from '../text/words.js';
import type {Bot} from './bot.js';
import {addMistake, type Habits, losingMistake, mistakeIn} from './habits.js';
import {levelAsContestant, type PlayedGame, playPairing, type Terms} from './pairing.js';
import {gradingLevels, type Phase, phaseOf, type Scored, shareKeeping} from './positions.js';
import {estimateOf} from './statistics.js';

/** `random` is how many a random player would keep, on average. */
export type MoveTally = {asked: number; kept: number; best: number; random: number};

/** Filled in as the work goes, so that it can be printed at any time. */
export type Grade = {
	readonly rules: Rules;
	readonly moves: Map<Phase, MoveTally>;
	/** Positions that are left out of `moves`, because they could not be solved. */
	unsolved: number;
	readonly games: Map<LevelName, Tally>;
	readonly habits: Habits;
};

export type Grading = {
	readonly bot: Bot;
	readonly engine: ProvingEngine;
	readonly grade: Grade;
	readonly onProgress: (stage: string, done: number, total: number) => void;
};

export type Position = {readonly game: Game; readonly scores?: Assessments};

export const noMoves: Readonly<MoveTally> = {asked: 0, kept: 0, best: 0, random: 0};

/** Enough to keep the engine's threads busy, and few enough to report soon. */
const batchSize: number = 100;

export function newGrade(rules: Rules): Grade {
	return {
		rules,
		moves: new Map(),
		unsolved: 0,
		games: new Map(),
		habits: new Map(),
	};
}

/** With no move, the bot forfeited. */
function countMove(grade: Grade, position: Scored, ply: Ply | undefined): void {
	if (position.scores.some(isGuess)) {
		grade.unsolved++;
		return;
	}

	const phase = phaseOf(position.game);
	const {asked, kept, best, random} = grade.moves.get(phase) ?? noMoves;
	grade.moves.set(phase, {
		asked: asked + 1,
		kept: kept + Number(ply?.mistake === false),
		best: best + Number(ply !== undefined && bestColumns(ply.scores).includes(ply.column)),
		random: random + shareKeeping(position),
	});
}

export async function gradeMoves(
	{bot, engine, grade, onProgress}: Grading,
	positions: readonly Position[],
): Promise<void> {
	const scored = async ({game, scores}: Position): Promise<Scored> => ({
		game,
		scores: scores ?? (await engine.assessColumns(game)),
	});
	for (let start = 0; start < positions.length; start += batchSize) {
		const batch = await Promise.all(positions.slice(start, start + batchSize).map(scored));
		const played: {game: Game; ply: Ply}[] = [];
		for (const [index, {game, scores}] of batch.entries()) {
			const moved = await bot.move(game);
			const ply = moved.ok ? judgeMove(game, game.moves.length, moved.value, scores) : undefined;
			countMove(grade, {game, scores}, ply);
			if (ply) played.push({game, ply});
			onProgress('Positions', start + index + 1, positions.length);
		}

		await Promise.all(
			played.map(async ({game, ply}) =>
				addMistake(grade.habits, await mistakeIn(engine, game, ply)),
			),
		);
	}
}

/** From the weakest level up, until one clearly beats it. */
export async function gradeGames(
	{bot, engine, grade, onProgress}: Grading,
	terms: Terms,
): Promise<void> {
	for (const level of gradingLevels(terms.rules)) {
		const tally: Tally = {won: 0, drawn: 0, lost: 0};
		const lost: PlayedGame[] = [];
		for await (const played of playPairing(
			bot,
			levelAsContestant(engine, level, terms.seed),
			terms,
		)) {
			tally[played.result]++;
			grade.games.set(level, tally);
			if (played.game.outcome !== 'open' && played.result === 'lost') lost.push(played);
			onProgress(`Games against ${capitalise(level)}`, gamesIn(tally), terms.games);
		}

		// On a board that can be solved, the positions have shown its habits.
		if (!abilitiesOf(terms.rules).isExact) {
			await Promise.all(
				lost.map(async played => addMistake(grade.habits, await losingMistake(engine, played))),
			);
		}

		if (estimateOf(tally).high < 0.5) return;
	}
}
