import {once} from 'node:events';
import {constants} from 'node:os';
import type {Bot} from '../../bots/bot.js';
import {newContest, playContest} from '../../bots/contest.js';
import {type Grading, gradeGames, gradeMoves, newGrade, type Position} from '../../bots/grade.js';
import type {Terms} from '../../bots/pairing.js';
import {positionsFor} from '../../bots/positions.js';
import type {ProvingEngine} from '../../engine/prover.js';
import type {ReadOptions} from '../../notation/reading.js';
import type {BotSeat} from '../../rules/players.js';
import {checkedRules} from '../command-line/shared-flags.js';
import {withBots} from '../process/bots.js';
import {exitCodes, jsonLine, print} from '../process/output.js';
import {createEnginePool} from '../process/pool.js';
import {createProgressLine} from '../process/progress-line.js';
import {readPositions} from './input.js';
import {contestAsJson, gradeAsJson} from './json.js';
import {contestAsText, gradeAsText} from './report.js';

export type GradeOptions = ReadOptions & {
	/** A second is the first one's opponent. */
	readonly seats: readonly BotSeat[];
	readonly positions: string | undefined;
	readonly games: number;
	readonly seconds: number;
	readonly seed: number;
	readonly json: boolean;
};

type Job = {
	run(onProgress: Grading['onProgress']): Promise<void>;
	asJson(): object;
	asText(isComplete: boolean): string;
};

const stopSignals = ['SIGINT', 'SIGTERM'] as const;
const barWidth: number = 30;

function contestOf(bots: readonly [Bot, Bot], terms: Terms): Job {
	const contest = newContest();
	return {
		run: onProgress => playContest(bots, contest, terms, onProgress),
		asJson: () => contestAsJson(bots, contest, terms.rules),
		asText: () => contestAsText(bots, contest),
	};
}

function gradingOf(
	bot: Bot,
	engine: ProvingEngine,
	terms: Terms,
	given?: readonly Position[],
): Job {
	const grade = newGrade(terms.rules);
	return {
		async run(onProgress): Promise<void> {
			const grading = {bot, engine, grade, onProgress};
			await gradeMoves(grading, given ?? (await positionsFor(engine, terms.rules)));
			if (!given) await gradeGames(grading, terms);
		},
		asJson: () => gradeAsJson(bot, grade),
		asText: isComplete => gradeAsText(bot, grade, isComplete),
	};
}

function drawBar(stage: string, done: number, total: number): string {
	const filled = '#'.repeat(Math.floor((barWidth * done) / total));
	return `[${filled.padEnd(barWidth, '.')}] ${stage}: ${done} of ${total}`;
}

/** Resolves to the exit code. */
async function runUntilStopped(job: Job, bots: readonly Bot[]): Promise<number> {
	const {stderr, env} = process;
	const line = stderr.isTTY && env.TERM !== 'dumb' ? createProgressLine(stderr) : undefined;
	let isOver = false;
	line?.show('Waiting for the first move, which may take up to 60 s.');
	return Promise.race([
		job.run((...progress) => isOver || line?.show(drawBar(...progress))).then(() => exitCodes.done),
		...bots.map(({failed}) => failed.then(() => exitCodes.badInput)),
		...stopSignals.map(signal => once(process, signal).then(() => 128 + constants.signals[signal])),
	]).finally(() => {
		isOver = true;
		line?.erase();
	});
}

export async function grade(options: GradeOptions): Promise<number> {
	const terms = {...options, rules: checkedRules(options)};
	const given = options.positions ? await readPositions(options.positions, options) : undefined;
	// Each thread takes about 90 MB, and only a file of positions has work for many.
	const engine = createEnginePool({threads: given ? undefined : 2});
	const {exitCode, report} = await withBots(options.seats, options.seconds, async bots => {
		const [bot, other] = bots as [Bot, Bot?];
		const job = other ? contestOf([bot, other], terms) : gradingOf(bot, engine, terms, given);
		const exitCode = await runUntilStopped(job, bots);
		const complete = exitCode === exitCodes.done;
		if (options.json) return {exitCode, report: jsonLine({complete, ...job.asJson()})};
		const heading = complete ? '' : 'Stopped early. This is what is known so far.\n\n';
		return {exitCode, report: heading + job.asText(complete)};
	}).finally(engine.close);
	await print(report);
	return exitCode;
}
