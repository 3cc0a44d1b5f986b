import {expect, test} from 'vitest';
import {freshSnapshot, twoHumans} from '../../../source/match/match.js';
import {formatMoves} from '../../../source/notation/moves.js';
import {createOwnTable} from '../../../source/server/guest/own-table.js';
import {newProfile} from '../../../source/server/profiles/profile.js';
import {play} from '../../support/games.js';

test('two connections with one key that go on from one game each keep their own', () => {
	const person = {id: 'key', name: 'ann', network: 'here'};
	let profile = newProfile(person, 0);
	const profiles = {
		get: () => profile,
		change(_person, change) {
			profile = change(profile);
		},
	};
	const [one, other] = [0, 1].map(() => createOwnTable(profiles, {person: () => person}, () => {}));
	one.open(freshSnapshot(twoHumans));
	play(one.table, '12');
	other.open();
	play(other.table, '12121');
	play(one.table, '6');
	const kept = one.archive.pastGames().map(({game}) => formatMoves(game.moves));
	expect(kept.sort()).toEqual(['1212121', '126']);
});
