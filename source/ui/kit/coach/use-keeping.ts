import {useState} from 'react';
import type {Remark} from '../../../coach/remark.js';
import {type Binding, type BoundKey, bind} from '../../shell/bindings.js';
import {useServices} from '../../shell/services.js';

/** The coach names this key whenever it applies. */
const keepKey: Binding<() => void> = {
	keys: ['k'],
	help: 'keep the advised move, to practise in your training',
	label: 'keep',
	run: keep => keep(),
};

type Keeping = {readonly text: string | undefined; readonly keys: readonly BoundKey[]};

export function withOffer({text, plan}: Remark): string {
	if (!plan) return text;
	return `${text} Press d to ${plan.kind === 'ruled' ? 'see the plan' : 'play it out'}.`;
}

/** A remark's words. They end with the key that shows its plan, or adds its move to training. */
export function useKeeping(remark: Remark | undefined): Keeping {
	const {progress} = useServices();
	const [kept, setKept] = useState<{readonly moveId: string; readonly words: string}>();
	const course = remark?.course;
	if (!course) return {text: remark && withOffer(remark), keys: []};
	if (kept?.moveId === course.moveId) return {text: `${remark.text} ${kept.words}`, keys: []};

	const keep = async (): Promise<void> => {
		const {keepForTraining, keptWords} = await import('../../../study/training/keep.js');
		keepForTraining(progress, course);
		setKept({...course, words: keptWords});
	};
	return {
		text: `${remark.text} Press k to keep column ${course.column + 1} for your training.`,
		keys: bind([keepKey], () => void keep()),
	};
}
