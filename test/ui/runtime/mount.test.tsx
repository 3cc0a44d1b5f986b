import {PassThrough} from 'node:stream';
import {expect, onTestFinished, test, vi} from 'vitest';
import {freshSnapshot, twoHumans} from '../../../source/match/match.js';
import {defaultSettings} from '../../../source/match/settings.js';
import {createStore} from '../../../source/match/store.js';
import {createTable} from '../../../source/match/table.js';
import {seatViewer} from '../../../source/match/viewer.js';
import {formatCells} from '../../../source/terminal/cells.js';
import {cellsOfRow} from '../../../source/terminal/frame.js';
import {openFullScreen} from '../../../source/terminal/full-screen.js';
import {MatchStage} from '../../../source/ui/kit/match/match-stage.js';
import {mount} from '../../../source/ui/runtime/mount.js';
import {GameScreen} from '../../../source/ui/screens/game/game-screen.js';
import {Stack} from '../../../source/ui/shell/stack.js';
import {createFakeEngine} from '../../support/fake-engine.js';

vi.mock('../../../source/ui/kit/match/match-stage.js', {spy: true});

function openSeat(settings = createStore(defaultSettings)) {
	const table = createTable(freshSnapshot(twoHumans));
	const screen = openFullScreen(new PassThrough().resume(), {columns: 80, rows: 24});
	const show = vi.spyOn(screen, 'show');
	const props = {table, viewer: seatViewer('red', {}), computer: {engine: createFakeEngine()}};
	const app = (
		<Stack>
			<GameScreen {...props} afterGame={[]} />
		</Stack>
	);
	const capabilities = {colours: 'none', glyphs: 'ascii'};
	const onCrash = error => expect.unreachable(String(error));
	onTestFinished(mount(screen, app, {capabilities, settings, onCrash}).unmount);
	return {
		table,
		send: text => screen.feed(Buffer.from(text)),
		lines: () => show.mock.lastCall[0].map(row => formatCells(cellsOfRow(row))),
	};
}

test('a cursor move renders only the board, and the next key acts on the new column', () => {
	const {table, send, lines} = openSeat();
	vi.mocked(MatchStage).mockClear();
	send('ll');
	expect(lines().join()).toContain('[6]');
	expect(MatchStage).not.toHaveBeenCalled();
	send('h\r');
	expect(table.getState().game.moves).toEqual([4]);
	expect(MatchStage).toHaveBeenCalled();
});

test('a disc lands at once if animation went off unannounced, as on a busy server', () => {
	const still = {...defaultSettings, animation: false};
	let now = defaultSettings;
	const busy = openSeat({getState: () => now, subscribe: () => () => {}});
	now = still;
	const [calm, falling] = [openSeat(createStore(still)), openSeat()];
	for (const seat of [busy, calm, falling]) seat.send('4');
	expect(busy.lines()).toEqual(calm.lines());
	expect(busy.lines()).not.toEqual(falling.lines());
});
