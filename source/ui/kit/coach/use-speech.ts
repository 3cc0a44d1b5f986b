import {useState} from 'react';
import {wrap} from '../../../text/fit.js';
import {type Binding, type BoundKey, bind} from '../../shell/bindings.js';
import type {Extent} from '../page.js';

/** As much of a text as shows now, and the key that shows the rest. */
export type Speech = {readonly lines: readonly string[]; readonly keys: readonly BoundKey[]};

const moreKey: Binding<() => void> = {
	keys: ['j', 'page-down'],
	help: 'read on',
	label: 'more',
	run: turn => turn(),
};

/** "column 3" reads badly over two lines. */
function wrapKeepingNumbers(text: string, width: number): string[] {
	const glued = text.replace(/\b(columns?|row|move) (?=\d)/gi, '$1\u00a0');
	const lines = glued.split('\n').flatMap(paragraph => wrap(paragraph, width));
	return lines.map(line => line.replaceAll('\u00a0', ' '));
}

/** No sentence is ever cut off: what a small window cannot hold comes a page at a time. */
export function useSpeech(text: string | undefined, {width, height}: Extent): Speech {
	const [turned, setTurned] = useState({text, page: 0});
	if (turned.text !== text) setTurned({text, page: 0});
	const lines = text ? wrapKeepingNumbers(text, width) : [];
	const rows = Math.max(1, height);
	const pages = Math.ceil(lines.length / rows);
	if (pages <= 1) return {lines, keys: []};
	const page = turned.page % pages;
	return {
		lines: lines.slice(page * rows, (page + 1) * rows),
		keys: bind([moreKey], () => setTurned({text, page: page + 1})),
	};
}
