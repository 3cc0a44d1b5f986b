// A venue with no SSH round it, on a real folder and the test's clock.
import {onTestFinished, vi} from 'vitest';
import {defaultLimits} from '../../../source/server/limits.js';
import {createGuest} from '../../../source/server/rooms/guest.js';
import {openVault} from '../../../source/server/vault/vault.js';
import {openVenue} from '../../../source/server/venue.js';
import {temporaryHome} from '../../support/command.js';
import {createTestClock} from '../test-clock.js';

export const guest = (name, key = `${name}-key`, network = name) =>
	createGuest({name, key: key || undefined, network, onReplaced: vi.fn()});

export async function testVenue(limits = {}, folder = temporaryHome().data) {
	const log = [];
	const clock = createTestClock();
	const record = event => log.push(event);
	const vault = (await openVault(folder, record)).value;
	const options = {vault, clock, secret: 'secret', log: record};
	const venue = openVenue({...options, limits: {...defaultLimits, ...limits}});
	onTestFinished(venue.close);
	const {seating, rooms} = venue;

	/** An open game, in which Red is to move. */
	function game(pace = 'no-clock', ann = guest('ann'), bob = guest('bob')) {
		const red = seating.open(ann, 'challenge').value;
		const id = red.roomId;
		red.act({type: 'pace', pace});
		const yellow = seating.enter(bob, id).value;
		return {id, ann, bob, red, yellow, room: () => rooms.get(id)};
	}

	async function restart() {
		await venue.close();
		return testVenue(limits, folder);
	}

	return {...venue, folder, log, pass: clock.pass, game, restart};
}

export function play({red, yellow}, digits) {
	for (const digit of digits) {
		const action = {type: 'drop', column: digit - 1};
		if (!red.act(action).ok && !yellow.act(action).ok) throw new Error(`${digit} was refused.`);
	}
}
