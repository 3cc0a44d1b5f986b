import {type DOMElement, measureElement} from 'ink';
import {type RefObject, useLayoutEffect, useRef, useState} from 'react';
import {useView} from '../runtime/view.js';
import {type BoundKey, bind} from '../shell/bindings.js';
import {listKeys} from './list-keys.js';

export type Scroll = {
	/** For the `Box` that holds the text. */
	readonly box: {ref: RefObject<DOMElement | null>; marginTop: number; flexShrink: number};
	/** For the status bar, while there is more below. */
	readonly note: string | undefined;
	readonly keys: readonly BoundKey[];
};

/** Scrolls a box that may be taller than the `height` rows which show it. */
export function useScroll(height: number): Scroll {
	const {glyphs} = useView().theme;
	const ref = useRef<DOMElement>(null);
	const [rows, setRows] = useState(0);
	useLayoutEffect(() => {
		if (ref.current) setRows(measureElement(ref.current).height);
	});
	const last = Math.max(0, rows - height);
	const [scrolled, go] = useState(0);
	const at = Math.min(scrolled, last);
	return {
		box: {ref, marginTop: -at, flexShrink: 0},
		note: at < last ? `${glyphs.down} more` : undefined,
		keys: bind(listKeys, {at, last, page: height, go, label: last > 0 ? 'scroll' : undefined}),
	};
}
