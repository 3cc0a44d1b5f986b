import {expect, test} from 'vitest';
import {temporaryHome} from '../support/command.js';
import {filesIn, gameText, plant, storageIn} from './fixture.js';

const on = day => gameText({playedAt: `2026-03-0${day}T00:00:00.000Z`});
const nameOn = day => `past/2026030${day}T000000000Z-a.json`;
const daysOf = games => [...games].map(({playedAt}) => playedAt.getUTCDate());

test('games come in the history’s order, whatever their names', () => {
	const home = temporaryHome();
	plant(home.data, 'current/last.json', on(2));
	plant(home.data, 'past/copied.json', on(4));
	for (const day of [1, 3, 5]) plant(home.data, nameOn(day), on(day));
	expect(daysOf(storageIn(home).pastGames())).toEqual([2, 5, 4, 3, 1]);
});

test('an older game is not opened until it is asked for', () => {
	const home = temporaryHome();
	plant(home.data, nameOn(2), on(2));
	plant(home.data, nameOn(1), '{');
	const [newest] = storageIn(home).pastGames();
	expect(daysOf([newest])).toEqual([2]);
	expect(filesIn(home.data)).toContain(nameOn(1));
});
