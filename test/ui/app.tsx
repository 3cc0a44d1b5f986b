// The whole game under ink-testing-library, with a fake engine and a clock that the test moves.
import {stripVTControlCharacters} from 'node:util';
import {render} from 'ink-testing-library';
import {expect, onTestFinished, vi} from 'vitest';
import {freshSnapshot, twoHumans} from '../../source/match/match.js';
import {defaultSettings} from '../../source/match/settings.js';
import {createStore} from '../../source/match/store.js';
import {createTable} from '../../source/match/table.js';
import {formatMoves, parseMoves} from '../../source/notation/moves.js';
import {gameOf} from '../../source/rules/game.js';
import {standardRules} from '../../source/rules/rules.js';
import {clickAt, sequenceOf} from '../../source/terminal/keys.js';
import {menuGuard} from '../../source/ui/kit/guard.js';
import {createInbox} from '../../source/ui/kit/use-news.js';
import {Viewport} from '../../source/ui/runtime/viewport.js';
import {onReviewOf} from '../../source/ui/screens/review/opening.js';
import {Stack} from '../../source/ui/shell/stack.js';
import {onTheBoard} from '../../source/ui/show-match.js';
import {createFakeEngine} from '../support/fake-engine.js';

export const gameFrom = (digits, first = 'red', rules = standardRules) =>
	gameOf(parseMoves(digits), {first, rules});

export function archiveOf(games = [], lines = new Map()) {
	return {
		pastGames: () => games,
		lastGame: () => games[0],
		countHint: vi.fn(),
		resume: vi.fn(),
		hasLastGame: () => false,
		bringBack: () => false,
		variations: {
			get: key => lines.get(key),
			change: (key, change) => lines.set(key, change(lines.get(key))),
		},
	};
}

export function openApp({
	moves = '',
	rules = standardRules,
	seats = twoHumans,
	engine = createFakeEngine(),
	size = [80, 24],
	colours = 'none',
	glyphs = 'unicode',
	settings = {},
	review = undefined,
	isAnalysis = false,
	analysed = undefined,
	opening = review ? onReviewOf({game: review}, isAnalysis) : onTheBoard,
	archive = undefined,
	openProgress = undefined,
	greeting = undefined,
	notices = undefined,
} = {}) {
	const table = createTable(freshSnapshot(seats, gameFrom(moves, 'red', rules)));
	const store = createStore({...defaultSettings, animation: false, ...settings});
	const onQuit = vi.fn();
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
	const clickedKeys = [];
	const terminal = new Proxy(
		{quit: onQuit, press: key => clickedKeys.push(key)},
		{get: (known, name) => Object.assign(known, {[name]: known[name] ?? vi.fn()})[name]},
	);
	const inbox = createInbox(greeting, notices);
	const app = (
		<Stack>
			{opening({table, computer: {engine, seed: 1}, inbox, archive, analysed, openProgress})}
		</Stack>
	);
	const treeAt = ([columns, rows]) => (
		<Viewport
			size={{columns, rows}}
			capabilities={{colours, glyphs}}
			settings={store}
			terminal={terminal}
		>
			{app}
		</Viewport>
	);
	let tree = treeAt(size);
	const ink = render(tree);
	onTestFinished(() => {
		ink.unmount();
		clock.mockRestore();
	});
	const text = () => stripVTControlCharacters(ink.lastFrame());

	function press(...keys) {
		for (const key of keys) {
			ink.stdin.write(key === 'escape' ? '\x1b[27u' : sequenceOf(key));
			ink.rerender(tree);
			press(...clickedKeys.splice(0));
		}
	}

	return {
		table,
		onQuit,
		terminal,
		text,
		press,
		settings: store,
		frames: ink.frames,
		styled: ink.lastFrame,
		moves: () => formatMoves(table.getState().game.moves),
		/** The panel's words, or in a narrow window the screen's, on one line. */
		words: (from = size[0] >= 80 ? 55 : 0) =>
			text()
				.split('\n')
				.map(line => line.slice(from))
				.join(' ')
				.replace(/\s+/g, ' '),
		shows: wanted => expect.poll(text).toContain(wanted),
		pass(ms) {
			now += ms;
		},
		resize(next) {
			tree = treeAt(next);
			ink.rerender(tree);
		},
		/** Clicks on the last place where the screen says this, so many milliseconds from now. */
		click(words, after = 1000) {
			now += after;
			const lines = text().split('\n');
			const row = lines.findLastIndex(line => line.includes(words));
			expect(row, text()).not.toBe(-1);
			press(clickAt({column: lines[row].indexOf(words), row}));
		},
		/** Moves to a menu's item, and chooses it. */
		choose(label) {
			now += menuGuard;
			const isThere = () => new RegExp(`[❯>] ${label}`).test(text());
			for (let step = 0; step < 12 && !isThere(); step++) press('down');
			expect(isThere()).toBe(true);
			press('enter');
		},
	};
}
