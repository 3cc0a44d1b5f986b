import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {remarkKeys} from '../../../source/ui/kit/coach/use-remark.js';
import {glyphSets} from '../../../source/ui/kit/theme/glyphs.js';
import {retryKey} from '../../../source/ui/kit/use-task.js';
import {gameKeys} from '../../../source/ui/screens/game/keys.js';
import {reviewKeys} from '../../../source/ui/screens/review/keys.js';
import {bind, hintsOf, takerOf} from '../../../source/ui/shell/bindings.js';
import {backKey, helpKey, terminalKeys} from '../../../source/ui/shell/common-keys.js';
import {nameKeys} from '../../../source/ui/shell/key-names.js';
import {openApp} from '../app.js';

/** The manual's tables are for the standard board. */
const namesOf = ({keys, keyCount}) =>
	nameKeys(keyCount ? keys.slice(0, 7) : keys, glyphSets.unicode);
/** The engine's failure names its own key. */
const usual = bindings => bindings.filter(binding => binding !== retryKey);
const game = usual([...gameKeys, helpKey, ...terminalKeys]);

test.each([
	['readme.md', game],
	['docs/review.md', usual([...remarkKeys, ...reviewKeys, backKey])],
])('the table of keys in %s is the screen’s own', (page, bindings) => {
	const text = readFileSync(new URL(`../../../${page}`, import.meta.url), 'utf8');
	const rows = bindings.map(binding => `| \`${namesOf(binding).join('` `')}\` | ${binding.help} |`);
	expect(/\| keys \| do \|\n.*\n((?:\|.*\n)+)/.exec(text)?.[1]).toBe(`${rows.join('\n')}\n`);
});

test('the help lists the keys of the screen that it was opened from, and no others', () => {
	const app = openApp({size: [80, 40]});
	app.press('?');
	const [, table] = app
		.text()
		.split(/\n *\n/)
		.filter(Boolean);
	expect(table.split('\n').map(line => line.trim().split(/ {2,}/))).toEqual(
		game.map(binding => [namesOf(binding).join(' '), binding.help]),
	);
});

test('a key goes to the first binding that applies, and only that one is offered', () => {
	const bindings = [
		{keys: ['a'], help: '', label: 'never', isAllowed: () => false},
		{keys: ['a'], help: '', label: 'early', when: isEarly => isEarly},
		{keys: ['a', 'b'], help: '', label: 'late'},
	];
	expect(hintsOf(bind(bindings, true)).map(({label}) => label)).toEqual(['early']);
	expect(takerOf(bind(bindings, true), 'b').label).toBe('late');
	expect(takerOf(bind(bindings, false), 'a').label).toBe('late');
});

test.each([[[]], [['m']], [['?']], [['c']]])('after %j, Ctrl-L redraws and Q quits', keys => {
	const app = openApp();
	app.press(...keys, 'ctrl-l', 'Q');
	expect(app.terminal.repaint).toHaveBeenCalledOnce();
	expect(app.onQuit).toHaveBeenCalledOnce();
});
