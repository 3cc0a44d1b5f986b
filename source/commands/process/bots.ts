// Starting the bots that a command line names, and seeing them off.

import {type Bot, startBot} from '../../bots/bot.js';
import {launchOf} from '../../bots/launch.js';
import {nameOfBot} from '../../match/names.js';
import {type BotSeat, commandOf} from '../../rules/players.js';
import {printable} from '../../text/printable.js';
import {CommandError} from './output.js';

/** `old/bot.py` and `new/bot.py` keep their folders. */
function namesOfBots(seats: readonly BotSeat[]): string[] {
	const short = seats.map(nameOfBot);
	if (new Set(short).size === seats.length) return short;
	const typed = seats.map(seat => printable(commandOf(seat)));
	return new Set(typed).size === seats.length
		? typed
		: short.map((name, index) => `${name} (${index + 1})`);
}

/** Whatever ends the work, the bots are stopped. A bot that has failed is the command's error. */
export async function withBots<Value>(
	seats: readonly BotSeat[],
	seconds: number,
	work: (bots: readonly Bot[]) => Promise<Value>,
): Promise<Value> {
	const isWindows = process.platform === 'win32';
	const machine = {directory: new URL('.', import.meta.url), node: process.execPath, isWindows};
	const launches = seats.map(seat => {
		const typed = commandOf(seat);
		const launch = launchOf(typed, machine);
		if (!launch.ok) throw new CommandError(`Cannot start ${printable(typed)}: ${launch.reason}.`);
		return {seat, launch: launch.value};
	});
	const names = namesOfBots(seats);
	const bots = launches.map(({seat, launch}, index) =>
		startBot(seat, launch, {name: names[index] ?? seat, seconds, isWindows}),
	);
	const working = work(bots);
	await Promise.allSettled([working]);
	await Promise.all(bots.map(bot => bot.stop()));
	const failure = bots.find(({conduct}) => conduct.failure)?.conduct.failure;
	if (!failure) return working;
	throw new CommandError(
		failure.message + (failure.lastWords.length > 0 ? ' The last that it printed:' : ''),
		undefined,
		failure.lastWords,
	);
}
