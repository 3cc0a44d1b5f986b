import {createElement, type ReactElement, type ReactNode} from 'react';
import type {TargetAt} from '../runtime/targets.js';

type Props = {readonly targetAt: TargetAt; readonly children: ReactNode};

/** A column of things, some of which can be clicked. A `Picture` takes `targetAt` itself. */
export function Clickable({targetAt, children}: Props): ReactElement {
	// This is the element that `Box` makes, but `Box` would take our function for a style.
	const style = {flexDirection: 'column', flexShrink: 0};
	return createElement('ink-box', {style, targetAt}, children);
}
