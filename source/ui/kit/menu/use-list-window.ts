import {useRef} from 'react';
import {useView} from '../../runtime/view.js';
import {clamp} from '../cursor-keys.js';

/** The part of a list that shows. */
export type ListWindow = {
	readonly first: number;
	/** An arrow for the row at an edge that has more beyond it. */
	readonly markOf: (index: number) => string | undefined;
};

/** It scrolls only when the pointer reaches an edge, so that a row stays under the mouse. */
export function useListWindow(chosen: number, total: number, height: number): ListWindow {
	const {above, below} = useView().theme.glyphs.more;
	const start = useRef(0);
	const margin = height > 2 ? 1 : 0;
	const near = Math.max(chosen + margin + 1 - height, Math.min(start.current, chosen - margin));
	const first = clamp(near, total - height);
	start.current = first;
	return {
		first,
		markOf(index: number): string | undefined {
			if (index === first && first > 0) return above;
			return index === first + height - 1 && index < total - 1 ? below : undefined;
		},
	};
}
