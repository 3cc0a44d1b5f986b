import {describeSeconds, type Limits} from '../limits.js';
import type {PeopleQuota} from '../people/people.js';
import type {SeatRefusal} from '../rooms/seating.js';

export type VisitRefusal = SeatRefusal | 'watchersPerGame' | 'nothing-to-watch';

export function explain(refusal: VisitRefusal, limits: Limits): string {
	const words: Readonly<Record<VisitRefusal, string>> = {
		rooms: 'Every room is in use. Try again later, or play the computer.',
		roomsPerAddress: 'Your address has too many rooms open. Leave one, or try again later.',
		roomsPerGuest: 'You have as many games as one guest may. Finish or cancel one first.',
		challengesPerAddress: 'Your address has too many challenges open. Take one, or try later.',
		challengesPerGuest: 'You have as many challenges as one guest may. Cancel one first.',
		storedMegabytes: 'The server has no space for more games. Try later, or play the computer.',
		watchersPerGame: 'That game has too many watchers. Try again later.',
		'nothing-to-watch': 'No open game is being played.',
		gone: 'That game is no longer open.',
		'no-such-code': 'No game has that code. Check it, or ask your friend for a new one.',
		'room-full':
			'That game already has two players. If you are one, use the same key or your private return code.',
		'too-many-wrong-codes': `Too many wrong codes. Try again in ${describeSeconds(limits.wrongCodeSeconds)}.`,
	};
	return words[refusal];
}

export function explainForgetting(quota: PeopleQuota): string {
	const cause =
		quota === 'guestsPerAddress'
			? 'Your address has too many guests'
			: 'The server has no space for more guests';
	return `${cause}, so your history and settings will not be kept.`;
}
