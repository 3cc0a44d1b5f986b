import {describeSeconds, type Limits} from '../limits.js';
import type {PeopleQuota} from '../people/people.js';
import type {SeatRefusal} from '../rooms/seating.js';

export type VisitRefusal = SeatRefusal | 'watchersPerGame' | 'nothing-to-watch';

export function explain(refusal: VisitRefusal, limits: Limits): string {
	const words: Readonly<Record<VisitRefusal, string>> = {
		rooms: 'The server has no room for another game. Try again later, or play the computer.',
		roomsPerAddress: 'Too many games are open from your network. Finish one, or try again later.',
		roomsPerGuest: 'You have as many games as one guest may. Finish or cancel one first.',
		challengesPerAddress:
			'Too many challenges are open from your network. Accept one, or try later.',
		challengesPerGuest: 'You have as many challenges as one guest may. Cancel one first.',
		storedMegabytes: 'The server has no space for more games. Try later, or play the computer.',
		watchersPerGame: 'That game has too many watchers. Try again later.',
		'nothing-to-watch': 'There is no game to watch just now.',
		gone: 'That game is no longer open.',
		'no-such-code': 'No game has that code. Check it, or ask your friend for a new one.',
		'room-full':
			'That game already has two players. If you are one of them, connect from the same computer, or type your return code.',
		'too-many-wrong-codes': `Too many wrong codes. Try again in ${describeSeconds(limits.wrongCodeSeconds)}.`,
	};
	return words[refusal];
}

export function explainForgetting(quota: PeopleQuota): string {
	const cause =
		quota === 'guestsPerAddress'
			? 'Too many guests have come from your network'
			: 'The server has no space for more guests';
	return `${cause}, so your history and settings will not be kept.`;
}
