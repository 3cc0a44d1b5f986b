import {expect, test} from 'vitest';
import {freshSnapshot, twoHumans} from '../../../source/match/match.js';
import {createTable} from '../../../source/match/table.js';
import {seatView} from '../../../source/server/rooms/seat-view.js';

test("a seat sees every change but the other's cursor", () => {
	const table = createTable(freshSnapshot(twoHumans));
	const view = seatView(table, 'yellow');
	const start = view.getState();
	table.dispatch({type: 'aim', by: ['red'], column: 0});
	expect(view.getState()).toBe(start);
	for (const action of [
		{type: 'aim', by: ['yellow'], column: 0},
		{type: 'drop', by: ['red'], column: 0},
		{type: 'forfeit', loser: 'red', reason: 'resigned'},
	]) {
		view.dispatch(action);
		expect(view.getState()).toBe(table.getState());
	}
});
