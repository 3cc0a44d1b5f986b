import type {GuestNames} from '../../protocol/visit.js';
import type {Room} from '../rooms/room.js';
import {isKeyless} from './codes.js';
import type {Named} from './guest.js';
import {looksOf, tagged, tagOf} from './names.js';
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
	// Each label compares its name with everyone's who is here.
	const known = new WeakMap<Named, readonly string[]>();
	function looksOfGuest(guest: Named): readonly string[] {
		const looks = known.get(guest) ?? looksOf(guest.name);
		known.set(guest, looks);
		return looks;
	}

	return (guest, others = []) => {
		const {id, name} = guest;
		if (!isKeyless(id)) return name;
		const isNamesake = (other: Named | undefined): boolean =>
			other !== undefined &&
			other.id !== id &&
			looksOfGuest(other).some(look => looksOfGuest(guest).includes(look));
		const isShared = people.isTaken(name) || [...others, ...presence.getState()].some(isNamesake);
		return isShared ? tagged(name, tagOf(id, secret)) : name;
	};
}

/** The two names at a board. Yellow's is empty while nobody has that seat. */
export function namesIn({seats: {red, yellow}}: Room, label: Labeller): GuestNames {
	return {red: label(red, [yellow]), yellow: yellow ? label(yellow, [red]) : ''};
}
