import type {GuestNames} from '../../protocol/visit.js';
import type {Room} from '../rooms/room.js';
import {isKeyless} from './codes.js';
import type {Named} from './guest.js';
import {nameKeyOf, tagged, tagOf} from './names.js';
import type {People} from './people.js';
import type {WhoIsHere} from './presence.js';

/** What to call a guest, on a screen that also shows `others`. */
export type Labeller = (guest: Named, others?: readonly (Named | undefined)[]) => string;

type Options = {
	readonly people: People;
	readonly presence: WhoIsHere;
	readonly secret: string;
};

/** A guest with no key owns no name, so they get a tag, as `ann#3fa2`, if someone else has it too. */
export function createLabeller({people, presence, secret}: Options): Labeller {
	return ({id, name}, others = []) => {
		if (!isKeyless(id)) return name;
		const isNamesake = (other: Named | undefined): boolean =>
			other !== undefined && other.id !== id && nameKeyOf(other.name) === nameKeyOf(name);
		const isShared = people.isTaken(name) || [...others, ...presence.getState()].some(isNamesake);
		return isShared ? tagged(name, tagOf(id, secret)) : name;
	};
}

/** The two names at a board. Yellow's is empty while nobody has that seat. */
export function namesIn({seats: {red, yellow}}: Room, label: Labeller): GuestNames {
	return {red: label(red, [yellow]), yellow: yellow ? label(yellow, [red]) : ''};
}
