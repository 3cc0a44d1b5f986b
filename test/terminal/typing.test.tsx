// From bytes to a screen's hooks, through the real mounting.
import {PassThrough} from 'node:stream';
import {useState} from 'react';
import {expect, onTestFinished, test} from 'vitest';
import {defaultSettings} from '../../source/match/settings.js';
import {createStore} from '../../source/state/store.js';
import {openFullScreen} from '../../source/terminal/full-screen.js';
import {useSelectableText} from '../../source/ui/kit/use-selectable-text.js';
import {useTextField} from '../../source/ui/kit/use-text-field.js';
import {mount} from '../../source/ui/runtime/mount.js';
import {useView} from '../../source/ui/runtime/view.js';
import {useBindings, useEveryKey} from '../../source/ui/shell/use-bindings.js';

const receipt = '\x1b[0n';

function Field({seen}) {
	const [text, onChange] = useState('');
	useBindings(useTextField({text, onChange}));
	seen.text = text;
	return undefined;
}

function Selectable() {
	useSelectableText();
	return undefined;
}

/** `f` opens a field and Enter closes it, `c` lets text be selected or stops, and `b` rings. */
function Screen({seen}) {
	const {terminal} = useView();
	const [hasField, setHasField] = useState(false);
	const [isCopying, setIsCopying] = useState(false);
	useEveryKey(key => {
		if (hasField) return setHasField(key !== 'enter');
		if (key === 'f') setHasField(true);
		else if (key === 'c') setIsCopying(!isCopying);
		else if (key === 'b') terminal.bell();
		else seen.commands.push(key);
	});
	return hasField ? <Field seen={seen} /> : isCopying && <Selectable />;
}

function open() {
	const seen = {text: '', commands: [], sent: ''};
	const output = new PassThrough().on('data', bytes => {
		seen.sent += bytes;
	});
	const screen = openFullScreen(output, {columns: 80, rows: 24});
	const {unmount} = mount(screen, <Screen seen={seen} />, {
		capabilities: {colours: 'none', glyphs: 'ascii'},
		settings: createStore(defaultSettings),
		onQuit() {},
		onCrash: error => expect.unreachable(String(error)),
	});
	onTestFinished(unmount);
	function send(text) {
		for (const byte of Buffer.from(text)) screen.feed(Uint8Array.of(byte));
	}

	send(receipt);
	return Object.assign(seen, {send});
}

const name = 'Zoe\u0308 й&é"\'(-è? 李𠮷😀 हिन्दी';

test.each([
	['typed', name],
	['pasted', `\x1b[200~${name}\r\x1b[201~`],
])('text in any script reaches a field as itself: %s', (_, bytes) => {
	const app = open();
	app.send(`f${bytes}\x1bOt\x1b[<65;1;1M`);
	expect(app.text).toBe(`${name}4`);
});

test('Backspace rubs out a whole letter', () => {
	const app = open();
	app.send('fae\u0308🇫🇷\x7f\x7f');
	expect(app.text).toBe('a');
});

test('around a field, keys go by their place and a paste is ignored', () => {
	const app = open();
	app.send('йf\x1b[200~A\r44\x1b[201~\ré\x1b[200~5\x1b[201~');
	expect(app).toMatchObject({text: 'A 44', commands: ['q', '2']});
});

test('the wheel is never the down key, even while text can be selected or just after', async () => {
	const app = open();
	app.send('\x1b[<65;1;1M\x1b[Bc');
	await expect.poll(() => app.sent).toContain('\x1b[?1000l');
	app.send(`${receipt.repeat(5)}\x1b[Bc\x1b[B${receipt.repeat(5)}\x1b[B`);
	expect(app.commands).toEqual(['j', 'down', 'j', 'j', 'down']);
});

test('a screen can ring the bell', async () => {
	const app = open();
	app.send('b');
	await expect.poll(() => app.sent).toContain('\x07');
});
