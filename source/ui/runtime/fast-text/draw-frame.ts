import type {DOMElement} from 'ink';
import drawNode from '../../../../node_modules/ink/build/render-node-to-output.js';
import type {Frame} from '../../../terminal/frame.js';
import Output from './output.js';

type InkOutput = Parameters<typeof drawNode>[1];

/** Stands in for Ink's renderer, which would make a text of the cells for us to parse again. */
export function drawFrame(root: DOMElement): Frame {
	const output = new Output({height: root.yogaNode?.getComputedHeight() ?? 0});
	drawNode(root, output as unknown as InkOutput, {skipStaticElements: true});
	return output.frame();
}
