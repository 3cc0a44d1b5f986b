// The whole game, mounted as the command mounts it, with a fake engine and a clock that the test moves.

import {stripVTControlCharacters} from 'node:util';
import {expect, onTestFinished, vi} from 'vitest';
import {freshSnapshot, twoHumans} from '../../source/match/match.js';
import {createSettings} from '../../source/match/settings.js';
import {createTable} from '../../source/match/table.js';
import {formatMoves, parseMoves} from '../../source/notation/moves.js';
import {gameOf} from '../../source/rules/game.js';
import {standardRules} from '../../source/rules/rules.js';
import {createListeners} from '../../source/state/listeners.js';
import {calendarOf} from '../../source/study/progress/days.js';
import {createProgressStore} from '../../source/study/progress/progress-store.js';
import {formatCells} from '../../source/terminal/cells.js';
import {cellsOfRow} from '../../source/terminal/frame.js';
import {clickAt} from '../../source/terminal/keys.js';
import {doubledTime} from '../../source/ui/runtime/doubled.js';
import {screens} from '../../source/ui/screens/screens.js';
import {createInbox} from '../../source/ui/shell/use-news.js';
import {loadOpening, showMatch} from '../../source/ui/show-match.js';
import {createFakeEngine} from '../support/fake-engine.js';

// A screen that has been opened once opens at once, so a test need not wait after each key.
await Promise.all(Object.values(screens).map(load => load()));

/** Stands for the terminal: it takes keys, and keeps every frame. */
function createScreen([columns, rows]) {
	const [keys, resizes] = [createListeners(), createListeners()];
	const frames = [];
	let size = {columns, rows};
	return {
		frames,
		press: keys.tell,
		onKey: keys.subscribe,
		onResize: resizes.subscribe,
		size: () => size,
		show: frame => frames.push(frame),
		resize([columns, rows]) {
			size = {columns, rows};
			resizes.tell();
		},
		isSlow: vi.fn(() => false),
		repaint: vi.fn(),
		hasMouse: true,
		allowClicks: vi.fn(),
		...{bell() {}, allowPaste() {}, allowSelecting() {}, checkGlyphs() {}},
	};
}

const textOf = frame => frame.map(row => formatCells(cellsOfRow(row)).trimEnd()).join('\n');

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
	first = review
		? ['first-review', {played: freshSnapshot(twoHumans, review), isAnalysis}]
		: ['game', {}],
	archive = archiveOf(),
	progress = createProgressStore(),
	seed = 1,
	greeting = undefined,
	notices = undefined,
} = {}) {
	const table = createTable(freshSnapshot(seats, gameFrom(moves, 'red', rules)));
	const store = createSettings({animation: false, ...settings});
	const onQuit = vi.fn();
	let now = 0;
	const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
	const terminal = createScreen(size);
	const inbox = createInbox(greeting, notices);
	const {unmount} = showMatch(terminal, {
		services: {
			table,
			engine,
			seed,
			inbox,
			archive,
			analysed,
			progress,
			...calendarOf(undefined, () => new Date(2030, 0, 1, 12)),
		},
		opening: loadOpening(first),
		capabilities: {colours, glyphs},
		settings: store,
		onQuit,
		onCrash(error) {
			throw error;
		},
	});
	onTestFinished(() => {
		unmount();
		clock.mockRestore();
	});
	const styled = () => textOf(terminal.frames.at(-1));
	const text = () => stripVTControlCharacters(styled());

	function press(...keys) {
		for (const key of keys) terminal.press(key);
	}

	return {
		table,
		onQuit,
		terminal,
		text,
		press,
		settings: store,
		frames: () => terminal.frames.map(textOf),
		styled,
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
		resize: terminal.resize,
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
			now += doubledTime.key;
			const isThere = () => new RegExp(`[❯>] ${label}`).test(text());
			for (let step = 0; step < 12 && !isThere(); step++) press('down');
			expect(isThere()).toBe(true);
			press('enter');
		},
	};
}
