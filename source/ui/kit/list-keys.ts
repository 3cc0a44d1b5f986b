import type {Binding, KeyName} from '../shell/bindings.js';
import {clamp} from './cursor-keys.js';

/** A place in a long list, of which `page` rows show. */
export type ListControls = {
	readonly at: number;
	readonly last: number;
	readonly page: number;
	readonly label: string | undefined;
	readonly go: (to: number) => void;
};

function travel({at, last, page, go}: ListControls, key: KeyName): void {
	const steps: Partial<Record<KeyName, number>> = {
		up: -1,
		k: -1,
		down: 1,
		j: 1,
		'page-up': -page,
		'page-down': page,
		home: -last,
		end: last,
	};
	go(clamp(at + (steps[key] ?? 0), last));
}

export const listKeys: readonly Binding<ListControls>[] = [
	{keys: ['up', 'down', 'k', 'j'], help: 'go up or down', label: ({label}) => label, run: travel},
	{keys: ['page-up', 'page-down', 'home', 'end'], help: 'go a page, or all the way', run: travel},
];
