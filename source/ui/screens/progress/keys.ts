import type {Binding} from '../../shell/bindings.js';

type Controls = {readonly takeNextStep: () => void; readonly practise: (() => void) | undefined};

export const progressKeys: readonly Binding<Controls>[] = [
	{
		keys: ['enter'],
		help: 'take the next step',
		label: 'next step',
		run: ({takeNextStep}) => takeNextStep(),
	},
	{
		keys: ['p'],
		help: 'practise your most common mistake',
		label: 'practise',
		when: ({practise}) => practise !== undefined,
		run: ({practise}) => practise?.(),
	},
];
