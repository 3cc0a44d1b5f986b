import fc from 'fast-check';
import {expect, test, vi} from 'vitest';
import {outcomeOf} from '../../source/match/ending.js';
import {
	computerToMove,
	freshSnapshot,
	gameNumberOf,
	scoreOf,
	turnOf,
	twoHumans,
} from '../../source/match/match.js';
import {canRedo, canUndo} from '../../source/match/reducer.js';
import {createTable} from '../../source/match/table.js';
import {replay} from '../../source/rules/game.js';
import {colours} from '../../source/rules/players.js';
import {drawn, gameFrom, movesOn, play, redWins, seeded, tableAfter} from '../support/games.js';

const againstClub = {red: 'human', yellow: 'club'};
const undo = {type: 'undo'};
const redo = {type: 'redo'};
const rematch = {type: 'rematch'};
const drop = (column, more = {}) => ({type: 'drop', by: colours, column, ...more});

test.each([
	['column-full', '111111', drop(0)],
	['no-such-column', '', drop(7)],
	['no-such-column', '', {type: 'aim', by: colours, column: -1}],
	['game-over', redWins, drop(0)],
	['game-over', redWins, {type: 'forfeit', loser: 'red', reason: 'resigned'}],
	['not-your-turn', '4', drop(0, {by: ['red']})],
	['not-your-turn', '', drop(0, {by: []})],
	['stale', '4', drop(0, {revision: 0})],
	['stale', '4', {type: 'hint', revision: 0}],
	['nothing-to-undo', '', undo],
	['nothing-to-redo', '4', redo],
	['game-not-over', '4', rematch],
])('%s: after "%s", %j changes nothing and tells no one', (reason, moves, action) => {
	const table = tableAfter(moves);
	const before = table.getState();
	const listener = vi.fn();
	table.subscribe(listener);
	expect(table.dispatch(action)).toEqual({ok: false, reason});
	expect(table.getState()).toBe(before);
	expect(listener).not.toHaveBeenCalled();
});

test('cursors start in the centre, belong to their colours, and follow a drop', () => {
	const table = tableAfter();
	table.dispatch({type: 'aim', by: ['yellow'], column: 6});
	expect(table.getState()).toMatchObject({cursors: {red: 3, yellow: 6}, revision: 0});
	table.dispatch(drop(1, {by: ['red']}));
	expect(table.getState()).toMatchObject({cursors: {red: 1, yellow: 6}, revision: 1});
});

test('the score follows undo and redo, so a win counts once', () => {
	const table = tableAfter(redWins);
	const redScore = () => scoreOf(table.getState()).red;
	expect(redScore()).toBe(1);
	table.dispatch(undo);
	expect([redScore(), turnOf(table.getState())]).toEqual([0, 'red']);
	table.dispatch(redo);
	expect(redScore()).toBe(1);
	table.dispatch(undo);
	play(table, '3');
	expect([redScore(), canRedo(table.getState())]).toEqual([1, false]);
	expect(table.getState().aids).toEqual(['undo']);
});

test.each([
	['after its reply', '4453', 'red', '44'],
	['while it thinks', '445', 'red', '44'],
	['after the human has won', redWins, 'red', '445566'],
	['after it has won', redWins, 'yellow', '44556'],
])(
	'against the computer, undo %s goes to the human’s turn, and redo returns',
	(_, moves, first, back) => {
		const table = tableAfter(moves, againstClub, first);
		table.dispatch(undo);
		expect([movesOn(table), turnOf(table.getState())]).toEqual([back, 'red']);
		table.dispatch(redo);
		expect(movesOn(table)).toBe(moves);
	},
);

test('there is no undo without a human move to take back', () => {
	expect(canUndo(tableAfter('4', againstClub, 'yellow').getState())).toBe(false);
	expect(canUndo(tableAfter('445', {red: 'club', yellow: 'club'}).getState())).toBe(false);
});

test('a rematch keeps seats and score, clears the aids, and the other colour starts', () => {
	const table = tableAfter(redWins, againstClub);
	for (const action of [undo, redo, rematch]) table.dispatch(action);
	expect(table.getState()).toMatchObject({seats: againstClub, aids: [], gameId: 1});
	expect([movesOn(table), computerToMove(table.getState())]).toEqual(['', 'club']);
	expect(canUndo(table.getState())).toBe(false);

	play(table, drawn).dispatch(rematch);
	expect(scoreOf(table.getState())).toEqual({red: 1, yellow: 0, draw: 1});
	expect([gameNumberOf(table.getState()), turnOf(table.getState())]).toEqual([3, 'red']);
});

test('resigning gives the game away for good', () => {
	const table = tableAfter('445');
	table.dispatch(undo);
	table.dispatch({type: 'forfeit', loser: 'red', reason: 'resigned'});
	expect(outcomeOf(table.getState())).toBe('yellow');
	expect([drop(0), undo, redo].map(action => table.dispatch(action).ok)).toEqual([
		false,
		false,
		false,
	]);
	table.dispatch(rematch);
	expect([scoreOf(table.getState()).yellow, outcomeOf(table.getState())]).toEqual([1, 'open']);
});

test('a game from a set position is marked as aided', () => {
	const table = tableAfter('1');
	table.dispatch({type: 'open', snapshot: freshSnapshot(twoHumans, gameFrom('4453'))});
	expect(table.getState()).toMatchObject({aids: ['position'], gameId: 1, revision: 2});
});

test('under any actions, the line stays legal and a new position has a new revision', () => {
	const action = fc.oneof(
		{weight: 4, arbitrary: fc.integer({min: -1, max: 3}).map(drop)},
		fc.constantFrom(undo, redo, rematch),
	);
	const actions = fc.array(action, {maxLength: 150, size: 'max'});
	fc.assert(
		fc.property(fc.constantFrom(twoHumans, againstClub), actions, (seats, script) => {
			const table = tableAfter('', seats);
			for (const step of script) {
				const before = table.getState();
				const {ok} = table.dispatch(step);
				const after = table.getState();
				expect(after.revision).toBe(before.revision + Number(ok));
				expect(replay([...after.game.moves, ...after.undone]).ok).toBe(true);
				expect(gameNumberOf(after)).toBe(after.gameId + 1);
			}
		}),
		{...seeded, numRuns: 60},
	);
});

test('subscribers hear in order, until they stop', () => {
	const table = tableAfter();
	const heard = [];
	const stop = table.subscribe(() => heard.push(`first ${movesOn(table)}`));
	table.subscribe(() => heard.push(`second ${movesOn(table)}`));
	play(table, '4');
	stop();
	play(table, '5');
	expect(heard).toEqual(['first 4', 'second 4', 'second 45']);
});

test('a move chosen in place of a given one is no longer counted as given', () => {
	const table = createTable(freshSnapshot(twoHumans, gameFrom('4453')));
	for (const type of ['undo', 'undo', 'redo']) table.dispatch({type});
	expect(table.getState().given).toBe(4);
	expect(play(table, '12').getState().given).toBe(3);
});
