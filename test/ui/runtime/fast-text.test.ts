import fc from 'fast-check';
import * as ink from 'ink';
import {createElement, useSyncExternalStore} from 'react';
import {describe, expect, test, vi} from 'vitest';
import {createStore} from '../../../source/state/store.js';
import {formatCells, parseCells} from '../../../source/terminal/cells.js';
import {cellsOfRow} from '../../../source/terminal/frame.js';
import Output from '../../../source/ui/runtime/fast-text/output.js';
import stringWidth from '../../../source/ui/runtime/fast-text/string-width.js';
import {renderAfter} from '../../../source/ui/runtime/render-after.js';
import {StockOutput, stockInk, stockRenderAfter, stockWidth} from './stock-ink.js';

const narrow = ['a', 'b', 'word', ' ', ' ', '▅', '★', '·', '…', 'é'];
const anyWidth = [...narrow, '界', '한', '😀', 'e\u0301', 'x\u0323\u0307'];
const codes = ['1', '22', '31', '39', '44', '38;5;200', '48;2;9;8;7', '1;93;48;5;17'];
const style = fc.constantFrom(...codes).map(code => `\x1b[${code}m`);

/** Styles open and close anywhere, or are left open. */
const textOf = (glyphs, maxLength = 16) => {
	const unit = fc.oneof({arbitrary: fc.constantFrom(...glyphs), weight: 5}, style);
	return fc.string({unit, maxLength, size: 'max'});
};

// No text undoes this style. If one did so needlessly, Ink would heed it only outside a clip.
const transforms = [line => `\x1b[7m${line}\x1b[27m`, (line, index) => `${index}>${line}`];

/** What the frame writer makes of a frame, however its styles are spelt. */
const seen = (frame, columns) =>
	frame.split('\n').map(line => formatCells(parseCells(line).slice(0, columns)).trimEnd());

const holds = (arbitrary, check) =>
	fc.assert(
		fc.property(arbitrary, value => void check(value)),
		{seed: 4, numRuns: 150},
	);

/** A tree is a string, or `[component, props, ...children]`. One that was built is not built again. */
function build(library, tree, built = new Map()) {
	if (typeof tree === 'string') return tree;
	const [name, props, ...children] = tree;
	const element = () =>
		createElement(library[name], props, ...children.map(child => build(library, child, built)));
	if (!built.has(tree)) built.set(tree, element());
	return built.get(tree);
}

function draw(library, tree, columns) {
	return seen(library.renderToString(build(library, tree), {columns}), columns);
}

/** Changes the node at the end of a path, and shares the rest of the tree. */
function changed(tree, change) {
	if (typeof tree === 'string') return change.words;
	const [name, , ...children] = tree;
	const [step, ...path] = change.path;
	if (step === undefined && name !== 'Text')
		return tree.with(1, name === 'Box' ? change.props : change.transform);
	const index = (step ?? 0) % children.length;
	return tree.with(2 + index, changed(children[index], {...change, path}));
}

function Tree({library, store, built}) {
	return build(library, useSyncExternalStore(store.subscribe, store.getState), built);
}

/** Shows trees in turn on one screen, where React renders only what differs. */
function drawInTurn(library, trees, takesCells) {
	const columns = 30;
	const built = new Map();
	const store = createStore(trees[0]);
	let text = '';
	const write = next => {
		text = next;
	};

	const showFrame = frame => write(frame.map(row => formatCells(cellsOfRow(row))).join('\n'));
	const stdout = {columns, on() {}, off() {}, ...(takesCells ? {showFrame, write() {}} : {write})};
	const app = library.render(createElement(Tree, {library, store, built}), {
		stdout,
		debug: true,
		patchConsole: false,
	});
	const frames = trees.map(tree => {
		(library === ink ? renderAfter : stockRenderAfter)(() => store.setState(tree));
		return seen(text, columns);
	});
	app.unmount();
	return frames;
}

function expectAsInk([tree, columns]) {
	expect(draw(ink, tree, columns)).toEqual(draw(stockInk, tree, columns));
}

test('the tests draw on our grid, and stock Ink does not', () => {
	const get = vi.spyOn(Output.prototype, 'get');
	const tree = ['Text', {}, 'This move makes two threats at once.'];
	const wrapped = ['This move makes two', 'threats at once.'];
	expect(draw(stockInk, tree, 20)).toEqual(wrapped);
	expect(get).not.toHaveBeenCalled();
	expect(draw(ink, tree, 20)).toEqual(wrapped);
	expect(get).toHaveBeenCalled();
});

describe('as stock Ink does, we', () => {
	test('measure', () => {
		const odd = ['\n', '\t', '\u200b', '\u00ad', '🇬🇧', '한글'.normalize('NFD'), 'ｶ', 'Ａ', '▶'];
		holds(textOf([...anyWidth, ...odd]), text => expect(stringWidth(text)).toBe(stockWidth(text)));
	});

	test.each(['wrap', 'truncate', 'truncate-middle', 'truncate-start'])('%s', wrap => {
		const tree = textOf([...anyWidth, '\n', '\x1b[0m'], 30).map(text => ['Text', {wrap}, text]);
		holds(fc.tuple(tree, fc.integer({min: 1, max: 20})), expectAsInk);
	});

	const at = fc.integer({min: -2, max: 5});
	const span = (from, to) =>
		fc.option(
			fc
				.tuple(fc.nat(4), fc.nat(8))
				.map(([start, length]) => ({[from]: start, [to]: start + length})),
		);
	const writeOf = glyphs =>
		fc.record({
			x: at,
			y: at,
			text: textOf([...glyphs, '\n']),
			transformers: fc.subarray(transforms),
			clips: fc.array(fc.tuple(span('x1', 'x2'), span('y1', 'y2')), {maxLength: 2}),
		});

	function drawOn(Grid, writes) {
		const grid = new Grid({width: 20, height: 5});
		for (const {x, y, text, transformers, clips} of writes) {
			for (const [across, down] of clips) grid.clip({...across, ...down});
			grid.write(x, y, text, {transformers});
			for (const _ of clips) grid.unclip();
		}

		return seen(grid.get().output, 20);
	}

	test.each([
		['clip and transform', fc.tuple(writeOf(anyWidth).filter(({x}) => x >= 0))],
		['draw over what is there', fc.array(writeOf(narrow), {maxLength: 6})],
	])('%s', (_, writes) => {
		holds(writes, all => expect(drawOn(Output, all)).toEqual(drawOn(StockOutput, all)));
	});

	const words = textOf(narrow, 10);
	const transform = fc.record({transform: fc.constantFrom(...transforms)});
	const named = (name, ...rest) => fc.tuple(fc.constant(name), ...rest);
	const wrap = fc.record({wrap: fc.constantFrom('wrap', 'truncate')});
	const text = named(
		'Text',
		wrap,
		words,
		named('Transform', transform, named('Text', wrap, words)),
	);
	const props = fc.record(
		{
			flexDirection: fc.constantFrom('row', 'column'),
			flexWrap: fc.constant('wrap'),
			width: fc.integer({min: 4, max: 30}),
			height: fc.integer({min: 1, max: 6}),
			paddingX: fc.nat(1),
			marginTop: fc.integer({min: -1, max: 1}),
			overflow: fc.constant('hidden'),
			borderStyle: fc.constant('round'),
			display: fc.constantFrom('flex', 'flex', 'flex', 'none'),
		},
		{requiredKeys: []},
	);
	const box = child => named('Box', props, child, child);
	const tree = box(fc.oneof(text, named('Transform', transform, text), box(text)));

	test('lay out boxes of nested text', () => {
		holds(fc.tuple(tree, fc.constant(30)), expectAsInk);
	});

	test('draw again after a change anywhere, as text and as cells', () => {
		const change = fc.record({path: fc.array(fc.nat(1), {maxLength: 3}), props, transform, words});
		holds(fc.tuple(tree, fc.array(change, {minLength: 1, maxLength: 4})), ([first, changes]) => {
			const trees = [first];
			for (const each of changes) trees.push(changed(trees.at(-1), each));
			const expected = drawInTurn(stockInk, trees, false);
			expect(drawInTurn(ink, trees, false)).toEqual(expected);
			expect(drawInTurn(ink, trees, true)).toEqual(expected);
		});
	});
});

describe('unlike stock Ink, we keep a row in line', () => {
	test('when half of a wide character is drawn over', () => {
		const over = ['Box', {position: 'absolute', marginLeft: 1}, ['Text', {}, 'x']];
		expect(draw(ink, ['Box', {}, ['Text', {}, '界界|'], over], 9)).toEqual([' x界|']);
	});

	test.each(['👍🏽', '❤️', '1️⃣'])('after %s, whose parts the frame writer counts', emoji => {
		const name = ['Box', {width: 6}, ['Text', {}, emoji]];
		const [row] = draw(ink, ['Box', {}, name, ['Text', {}, '|']], 9);
		expect(parseCells(row).findIndex(cell => cell.glyph === '|')).toBe(6);
	});
});
