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
		help: 'practise what you most often lose to',
		label: 'practise',
		when: ({practise}) => practise !== undefined,
		run: ({practise}) => practise?.(),
	},
];
