// Someone's program as a player: its time limits, its forfeits, and starting it again after one.
import type {Forfeit} from '../match/ending.js';
import {isColumn} from '../rules/board.js';
import {type Game, legalColumns} from '../rules/game.js';
import type {BotSeat} from '../rules/players.js';
import {accept, type Result, refuse} from '../rules/result.js';
import {quote} from '../text/printable.js';
import {type BotProcess, type Reply, startProcess} from './bot-process.js';
import type {Launch} from './launch.js';
import {questionOf} from './question.js';

type Fault = {
	readonly reason: Exclude<Forfeit['reason'], 'resigned' | 'absent'>;
	/** A clause: "it returned 9, but the columns are 0 to 6". */
	readonly detail: string;
};
export type BotForfeit = Fault & {readonly game: Game; readonly lastWords: readonly string[]};
/** Why there is no point in going on with a bot. */
export type Failure = {readonly message: string; readonly lastWords: readonly string[]};

export type Conduct = {
	/** Milliseconds. A process's first move is kept apart, because it includes loading. */
	readonly times: number[];
	firstMoveTime?: number;
	readonly forfeitCounts: Partial<Record<Fault['reason'], number>>;
	/** The first few of each reason. */
	readonly forfeits: BotForfeit[];
	failure?: Failure;
};

export type Bot = {
	readonly seat: BotSeat;
	readonly name: string;
	readonly conduct: Readonly<Conduct>;
	/** Rejects once the bot has failed, or been stopped. */
	move(game: Game): Promise<Result<number, BotForfeit>>;
	/** Resolves if it fails, which may be before it is asked anything. */
	readonly failed: Promise<void>;
	stop(): Promise<void>;
};

export type BotOptions = {
	readonly name: string;
	readonly seconds: number;
	readonly isWindows: boolean;
};

const firstMoveSeconds: number = 60;
const mostForfeitsAtFirst: number = 5;
const forfeitsKept: number = 25;
/** Milliseconds for a bot to save what it has learnt, once its input has ended. */
const timeToFinish: number = 1000;

function judge(reply: Reply, game: Game, seconds: number): Result<number, Fault> {
	const illegal = (detail: string): Result<never, Fault> => refuse({reason: 'illegal', detail});
	if (reply.kind === 'ended') return refuse({reason: 'crashed', detail: reply.how});
	if (reply.kind === 'silence')
		return refuse({reason: 'time', detail: `it gave no answer within ${seconds} s`});
	const {text} = reply;
	if (reply.kind === 'flood') {
		const detail = `it printed more than one short line for a move: ${quote(text.replace(/\s+/g, ' '))}`;
		return refuse({reason: 'flooded', detail});
	}

	if (text === 'crashed') return refuse({reason: 'crashed', detail: 'it raised an error'});
	if (!/^-?\d{1,9}(?:\.0+)?$/.test(text))
		return illegal(`it returned ${quote(text)}, which is not a column's number`);
	const column = Number(text) + 0;
	if (!isColumn(game.rules, column))
		return illegal(`it returned ${text}, but its columns are 0 to ${game.rules.columns - 1}`);
	return legalColumns(game).includes(column)
		? accept(column)
		: illegal(`it returned ${text}, which is the full column ${column + 1} on this board`);
}

export function startBot(seat: BotSeat, launch: Launch, options: BotOptions): Bot {
	const {name, seconds, isWindows} = options;
	const conduct: Conduct = {times: [], forfeitCounts: {}, forfeits: []};
	let tries = 0;
	let hasMoved = false;
	let isStopped = false;
	let isLoaded = false;
	let secondsToLoad: number | undefined;
	const began = performance.now();
	let lastTurn: Promise<unknown> = Promise.resolve();
	let onFailure: () => void;
	const failed = new Promise<void>(resolve => {
		onFailure = resolve;
	});

	function fail(message: string, lastWords: readonly string[]): void {
		conduct.failure ??= {message: `${name} ${message}.`, lastWords};
		onFailure();
	}

	function start(): BotProcess {
		const started = startProcess(launch, isWindows);
		isLoaded = false;
		started.ended.then(async ({couldNotRun, how}) => {
			if (!couldNotRun || hasMoved) return;
			const lastWords = await started.lastWords();
			fail(`cannot start${lastWords.length > 0 ? '' : `: ${how}`}`, lastWords);
		});
		return started;
	}

	let running: BotProcess | undefined = start();

	/** A process that has been started again gets twice as long to load as the first one took. */
	function secondsAllowed(): number {
		if (tries === 0) return Math.max(seconds, firstMoveSeconds);
		if (isLoaded) return seconds;
		return seconds + Math.min(firstMoveSeconds, Math.max(2, Math.ceil(2 * (secondsToLoad ?? 0))));
	}

	function noteForfeit(forfeit: BotForfeit): void {
		const count = (conduct.forfeitCounts[forfeit.reason] ?? 0) + 1;
		conduct.forfeitCounts[forfeit.reason] = count;
		if (count <= forfeitsKept) conduct.forfeits.push(forfeit);
		if (!hasMoved && tries === mostForfeitsAtFirst)
			fail(
				`forfeited its first ${tries} tries. The last time, ${forfeit.detail}`,
				forfeit.lastWords,
			);
	}

	function throwIfOver(): void {
		if (conduct.failure) throw new Error(conduct.failure.message);
		if (isStopped) throw new Error(`${name} has been stopped.`);
	}

	async function takeTurn(game: Game): Promise<Result<number, BotForfeit>> {
		throwIfOver();
		running ??= start();
		const [asked, allowed, askedAt] = [running, secondsAllowed(), performance.now()];
		const reply = await asked.ask(questionOf(game, seconds, allowed - seconds), allowed * 1000);
		throwIfOver();
		if (reply.kind === 'line') {
			const time = performance.now() - askedAt;
			secondsToLoad ??= (performance.now() - began) / 1000;
			if (isLoaded) conduct.times.push(time);
			else conduct.firstMoveTime ??= time;
			isLoaded = true;
		}

		tries++;
		const judged = judge(reply, game, allowed);
		hasMoved ||= judged.ok;
		if (judged.ok) return judged;

		const forfeit = {...judged.reason, game, lastWords: await asked.lastWords()};
		// After anything but an answer, its next line might belong to this question.
		const isInStep = reply.kind === 'line' && (launch.isAgent || /^-?\d+$/.test(reply.text));
		if (!isInStep) {
			await asked.stop(0);
			running = undefined;
		}

		throwIfOver();
		noteForfeit(forfeit);
		throwIfOver();
		return refuse(forfeit);
	}

	return {
		seat,
		name,
		conduct,
		failed,
		move(game): Promise<Result<number, BotForfeit>> {
			// After an undo, it may still be thinking about a board that has gone.
			const turn = lastTurn.then(() => takeTurn(game));
			lastTurn = turn.catch(() => {});
			return turn;
		},
		async stop(): Promise<void> {
			isStopped = true;
			await running?.stop(timeToFinish);
			// With fewer tries than the limit, a program that only ever ends has not started either.
			const [first] = conduct.forfeits;
			if (first && conduct.firstMoveTime === undefined && conduct.forfeitCounts.crashed === tries)
				fail(`cannot start: ${first.detail}`, first.lastWords);
		},
	};
}
