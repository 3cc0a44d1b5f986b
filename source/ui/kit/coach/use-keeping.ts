import {useState} from 'react';
import type {Remark} from '../../../coach/remark.js';
import type {ProgressStore} from '../../../study/progress/progress-store.js';
import {type Binding, type BoundKey, bind} from '../../shell/bindings.js';

/** The coach names this key whenever it applies. */
const keepKey: Binding<() => void> = {
	keys: ['k'],
	help: 'keep the advised move, to practise in your training',
	label: 'keep',
	run: keep => keep(),
};

type Keeping = {readonly text: string | undefined; readonly keys: readonly BoundKey[]};

/** A remark's words. If it gives the course's move, they end with the key that adds it to training. */
export function useKeeping(
	remark: Remark | undefined,
	openProgress: (() => Promise<ProgressStore>) | undefined,
): Keeping {
	const [kept, setKept] = useState<{readonly positionId: string; readonly words: string}>();
	const course = remark?.course;
	if (!course || !openProgress) return {text: remark?.text, keys: []};
	if (kept?.positionId === course.positionId)
		return {text: `${remark.text} ${kept.words}`, keys: []};

	const keep = async (): Promise<void> => {
		const {keepForTraining, keptWords} = await import('../../../study/training/keep.js');
		keepForTraining(await openProgress(), course);
		setKept({...course, words: keptWords});
	};
	return {
		text: `${remark.text} Press k to keep column ${course.column + 1} for your training.`,
		keys: bind([keepKey], () => void keep()),
	};
}
