import {widthOf} from '../../../text/width.js';

export default function widestLine(text: string): number {
	return Math.max(...text.split('\n').map(widthOf));
}
