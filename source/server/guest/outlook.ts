import {type Rival, rivalsOf} from '../profiles/profile.js';
import {isKeyless} from '../rooms/codes.js';
import type {Guest} from '../rooms/guest.js';
import type {Room} from '../rooms/room.js';
import type {Endpoint} from '../ssh/addresses.js';
import type {Venue} from '../venue.js';
import type {Countdown} from './countdown.js';
import {createLabeller, type Labeller} from './labels.js';

/** What a scene is made from. */
export type Outlook = {
	readonly venue: Venue;
	readonly guest: Guest;
	/** Where this guest's friend should connect. */
	readonly endpoint: Endpoint;
	readonly countdown: Countdown;
};

function playersIn({seats: {red, yellow}}: Room): Rival[] {
	return yellow ? [red, yellow] : [red];
}

/** Tells the players in these rooms from each other, and from everyone that the guest knows. */
export function labellerFor({venue, guest}: Outlook, shown: readonly Room[]): Labeller {
	const person = guest.person();
	const own = guest.ids().flatMap(venue.rooms.of);
	const rivals = rivalsOf(venue.profiles.get(person)).filter(({id}) => !isKeyless(id));
	return createLabeller(
		[person, ...rivals, ...[...own, ...shown].flatMap(playersIn)],
		venue.secret,
	);
}
