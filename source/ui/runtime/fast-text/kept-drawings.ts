// Each of Ink's nodes keeps what it drew, so that a frame visits only those that have changed.
import type {DOMElement} from 'ink';
import type Output from './output.js';
import type {Clip, Drawing} from './output.js';

type Offset = {readonly offsetX: number; readonly offsetY: number};
type Kept = {readonly offset: Offset; readonly clip: Clip; readonly drawing: Drawing};
type Node = DOMElement & {kept?: Kept | undefined};
type Draw = (node: Node, output: Output, offset: Offset) => void;

function isInPlace({offset, clip}: Kept, {offsetX, offsetY}: Offset, now: Clip): boolean {
	const isSameClip =
		clip.x1 === now.x1 && clip.x2 === now.x2 && clip.y1 === now.y1 && clip.y2 === now.y2;
	return isSameClip && offset.offsetX === offsetX && offset.offsetY === offsetY;
}

/** For a node whose props have changed. Any other change gives it a new layout. */
export function forgetDrawing(changed: Node): void {
	for (let node: Node | undefined = changed; node; node = node.parentNode) node.kept = undefined;
}

export function keepingDrawings(draw: Draw): Draw {
	return (node: Node, output: Output, offset: Offset): void => {
		const clip = output.currentClip;
		if (!node.kept || !isInPlace(node.kept, offset, clip) || node.yogaNode?.hasNewLayout()) {
			node.yogaNode?.markLayoutSeen();
			node.kept = {offset, clip, drawing: output.record(() => draw(node, output, offset))};
		}

		output.add(node.kept.drawing);
	};
}
