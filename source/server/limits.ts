import {accept, type Result, refuse} from '../rules/result.js';
import {quote} from '../text/printable.js';
import {count} from '../text/words.js';

/** docs/host-limits.md explains each one, and a test keeps the two in step. */
export const defaultLimits = {
	connections: 400,
	connectionsPerAddress: 150,
	rooms: 10_000,
	roomsPerAddress: 2000,
	roomsPerGuest: 30,
	challengesPerAddress: 200,
	challengesPerGuest: 3,
	watchersPerGame: 100,
	gameDays: 30,
	guestDays: 365,
	guestsPerAddress: 1000,
	pastGames: Number.POSITIVE_INFINITY,
	storedMegabytes: 200,
	loginSeconds: 60,
	loginAttempts: 20,
	idleSeconds: 1800,
	silentSeconds: 40,
	holdSeconds: 600,
	wrongCodes: 10,
	wrongCodesPerAddress: 600,
	wrongCodeSeconds: 600,
	keysPerSecond: 50,
	bytesPerSecond: 32_768,
	unreadBytes: 1_048_576,
	windowSize: 1000,
};

export type Limits = Readonly<typeof defaultLimits>;

/** In seconds, this is the most that a timer can count. */
const largestLimit: number = 2_000_000;

function isLimitName(name: string): name is keyof Limits {
	return Object.hasOwn(defaultLimits, name);
}

/** The defaults, changed by a list such as `rooms=20,idleSeconds=600`. */
export function parseLimits(list: string): Result<Limits, string> {
	const limits = {...defaultLimits};
	for (const entry of list.split(/[\s,]+/).filter(Boolean)) {
		const [, name = entry, value = ''] = /^([^=]*)=(.*)$/.exec(entry) ?? [];
		if (!isLimitName(name)) {
			return refuse(`${quote(name)} is not a limit. Use ${Object.keys(limits).join(', ')}.`);
		}

		const amount = Number(value);
		if (!(amount > 0 && amount <= largestLimit)) {
			return refuse(`${name} needs a number above 0, up to ${largestLimit}, not ${quote(value)}.`);
		}

		limits[name] = amount;
	}

	return accept(limits);
}

export function describeSeconds(seconds: number): string {
	return seconds % 60 === 0 ? count(seconds / 60, 'minute') : count(seconds, 'second');
}
