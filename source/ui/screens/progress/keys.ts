import type {Binding} from '../../shell/bindings.js';

export const practiseKey: Binding<(() => void) | undefined> = {
	keys: ['p', 'enter'],
	help: 'practise your costliest mistake',
	label: 'practise',
	when: practise => practise !== undefined,
	run: practise => practise?.(),
};
