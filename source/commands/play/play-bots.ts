import {colours, isBot} from '../../rules/players.js';
import {describeForfeits} from '../grade/conduct.js';
import {withBots} from '../process/bots.js';
import type {PlayOptions} from './options.js';
import {play} from './play.js';

/** Once the screen has gone, the author can read why a bot forfeited. */
export function playBots(options: PlayOptions, seconds: number): Promise<number> {
	const seated = colours.filter(colour => isBot(options.seats[colour]));
	const seats = seated.map(colour => options.seats[colour]).filter(isBot);
	return withBots(seats, seconds, async bots => {
		const exitCode = await play(options, {
			bots: Object.fromEntries(seated.map((colour, index) => [colour, bots[index]])),
			failed: Promise.race(bots.map(({failed}) => failed)),
		});
		const forfeits = bots.filter(({conduct}) => !conduct.failure).flatMap(describeForfeits);
		for (const lines of forfeits) process.stderr.write(`\n${lines.join('\n')}\n`);
		return exitCode;
	});
}
