// Finds what a click has hit, from Ink's own layout, so no screen works out where its parts are.
import type {DOMElement} from 'ink';
import type {Place} from '../../terminal/keys.js';

/** Something to click. */
export type Target = {
	readonly run: () => void;
	/** A name for a target that is meant to be clicked again and again, as an arrow is. */
	readonly repeats?: string | undefined;
};

/** What is at a place, which is counted from the corner of the element that was given this. */
export type TargetAt = (place: Place) => Target | undefined;

/** The innermost element with a target at `place`, which is counted from the parent's corner. */
export function findTarget(node: DOMElement, place: Place): Target | undefined {
	const {yogaNode, style, childNodes, attributes} = node;
	if (!yogaNode || style.display === 'none') return undefined;
	const {left, top, width, height} = yogaNode.getComputedLayout();
	const [column, row] = [place.column - left, place.row - top];
	const isInside = column >= 0 && column < width && row >= 0 && row < height;
	if (!isInside && style.overflowY === 'hidden') return undefined;
	for (const child of childNodes) {
		const target = child.nodeName !== '#text' && findTarget(child, {column, row});
		if (target) return target;
	}

	const {targetAt} = attributes as {targetAt?: TargetAt};
	return isInside ? targetAt?.({column, row}) : undefined;
}
