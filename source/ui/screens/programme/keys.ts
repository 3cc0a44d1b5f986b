import type {Binding} from '../../shell/bindings.js';

export const goOnKey: Binding<() => void> = {
	keys: ['enter', ' ', 'n'],
	help: 'go on',
	label: 'next',
	run: next => next(),
};
