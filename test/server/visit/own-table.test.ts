import {expect, test} from 'vitest';
import {freshSnapshot, twoHumans} from '../../../source/match/match.js';
import {formatMoves} from '../../../source/notation/moves.js';
import {createOwnTable} from '../../../source/server/visit/own-table.js';
import {play} from '../../support/games.js';
import {guest, testServices} from '../rooms/fixture.js';

async function twoVisits() {
	const services = await testServices();
	const [one, other] = [0, 1].map(() => createOwnTable({services, guest: guest('ann')}, () => {}));
	one.open(freshSnapshot(twoHumans));
	play(one.table, '12');
	return {one, other, kept: () => [...one.archive.pastGames()]};
}

test('two visits that go on from one game each keep their own', async () => {
	const {one, other, kept} = await twoVisits();
	other.open();
	play(other.table, '12121');
	play(one.table, '6');
	expect(kept().map(({game}) => formatMoves(game.moves))).toEqual(['126', '1212121']);
});

test('a hint that one visit counts stays with the game that the other plays', async () => {
	const {one, other, kept} = await twoVisits();
	other.archive.countHint(kept()[0]);
	play(one.table, '3');
	expect(kept()).toMatchObject([{aids: ['hints'], game: {moves: [0, 1, 2]}}]);
});

test('the last game comes back in a later visit, and the new one leaves no trace', async () => {
	const {one, other, kept} = await twoVisits();
	play(one.table, '12121').dispatch({type: 'rematch'});
	play(one.table, '4').dispatch({type: 'undo'});
	other.open();
	expect(other.archive.bringBack()).toBe(true);
	expect(kept().map(({game}) => formatMoves(game.moves))).toEqual(['1212121']);
	expect(other.archive.lastGame().id).toBe(kept()[0].id);
});
