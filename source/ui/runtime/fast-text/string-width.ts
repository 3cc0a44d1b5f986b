import {widthOf} from '../../../text/width.js';

/**
 * Stands in for the package by which Ink measures, wraps and truncates. It differs on an emoji of
 * several code points, which it counts part by part, as the frame writer does.
 */
export default function stringWidth(text: string): number {
	return widthOf(text);
}
