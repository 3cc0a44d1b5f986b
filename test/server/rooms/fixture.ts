// The server's services with no SSH round them, on a real database and the test's clock.

import {cpSync} from 'node:fs';
import {join} from 'node:path';
import {onTestFinished, vi} from 'vitest';
import {standardRules} from '../../../source/rules/rules.js';
import {openDatabase} from '../../../source/server/database/database.js';
import {defaultLimits} from '../../../source/server/limits.js';
import {createGuest} from '../../../source/server/people/guest.js';
import {openServices} from '../../../source/server/services.js';
import {loadHostKey} from '../../../source/server/ssh/host-key.js';
import {temporaryHome} from '../../support/command.js';
import {createTestClock} from '../test-clock.js';
import {createTestDisk} from '../test-disk.js';

/** With an empty id, it is a guest with no key. */
export const guest = (name, id = `${name}-id`, network = name) =>
	createGuest({name, personId: id || undefined, network, onReplaced: vi.fn()});

export async function testServices(limits = {}, folder = temporaryHome().data) {
	const log = [];
	const clock = createTestClock();
	const disk = createTestDisk();
	const options = {
		limits: {...defaultLimits, ...limits},
		log: event => log.push(event),
	};
	const opened = await openDatabase(folder, {...options, wrapCommit: disk.wrapCommit});
	if (!opened.ok) throw new Error(opened.reason);
	const services = openServices({...options, database: opened.value, clock});
	let closing: Promise<string | undefined>;
	const close = () => (closing ??= services.close());
	onTestFinished(close);
	const {seating, rooms} = services;

	/** An open game, in which Red is to move. */
	function game(pace = 'no-clock', ann = guest('ann'), bob = guest('bob')) {
		const red = seating.open(ann, 'challenge', standardRules).value;
		const id = red.roomId;
		red.act({type: 'pace', pace});
		const yellow = seating.enter(bob, id).value;
		return {id, ann, bob, red, yellow, room: () => rooms.get(id)};
	}

	async function restart() {
		await close();
		return testServices(limits, folder);
	}

	return {
		...services,
		close,
		disk,
		tables: opened.value.tables,
		folder,
		secret: opened.value.hostKey.text,
		log,
		pass: clock.pass,
		game,
		restart,
	};
}

export function play({red, yellow}, digits) {
	for (const digit of digits) {
		const action = {type: 'drop', column: digit - 1};
		if (!red.act(action).ok && !yellow.act(action).ok) throw new Error(`${digit} was refused.`);
	}
}

/** A data folder with a copy of a fixture in it, and a host key. */
export function folderWith(fixture, subfolder = '') {
	const home = temporaryHome();
	cpSync(new URL(`../../fixtures/host/${fixture}`, import.meta.url), join(home.data, subfolder), {
		recursive: true,
	});
	loadHostKey(join(home.data, 'host-key'));
	return home;
}
