import {codeOf} from '../../source/engine/classic/book.js';
import {
	type Bitboards,
	emptyPosition,
	openColumns,
	play,
	winsAtOnce,
} from '../../source/engine/classic/position.js';

/** Positions by their code, so mirror images count once. */
export type Layer = ReadonlyMap<number, Bitboards>;

/** The unfinished positions that one more disc leads to. */
export function nextLayer(positions: Iterable<Bitboards>): Layer {
	const layer = new Map<number, Bitboards>();
	for (const position of positions) {
		for (const column of openColumns(position)) {
			if (winsAtOnce(position, column)) continue;
			const child = play(position, column);
			layer.set(codeOf(child), child);
		}
	}

	return layer;
}

/** One layer for each number of discs from 0 to `discs`. Siblings stand next to each other. */
export function layersUpTo(discs: number): Layer[] {
	let layer: Layer = new Map([[codeOf(emptyPosition), emptyPosition]]);
	const layers = [layer];
	while (layers.length <= discs) {
		layer = nextLayer(layer.values());
		layers.push(layer);
	}

	return layers;
}
