import {type ReactElement, useMemo, useState} from 'react';
import type {Programme, Task} from '../../../study/programme.js';
import {Page} from '../../kit/page.js';
import {Paragraph} from '../../kit/text.js';
import {useNews} from '../../kit/use-news.js';
import {
	describeFailure,
	retryKey,
	type TaskState,
	useTask,
	type Task as Work,
} from '../../kit/use-task.js';
import {bind} from '../../shell/bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {type Desk, useBack} from '../learn/desk.js';
import {TrialScreen} from '../trial/trial-screen.js';
import {goOnKey} from './keys.js';
import {PageScreen} from './page-screen.js';

type Props = {
	readonly desk: Desk;
	readonly title: string;
	readonly programme: Programme;
	readonly about: string;
	/** What shows once there are no more tasks. */
	readonly end: () => ReactElement;
};

function Waiting({
	desk,
	title,
	work,
}: Pick<Props, 'desk' | 'title'> & {work: TaskState<never>}): ReactElement {
	const keys = useKeys(bind([retryKey], {task: work}), {onBack: useBack(desk)});
	return (
		<Page {...{title, keys}}>
			<Paragraph>{describeFailure(work) ?? 'Thinking...'}</Paragraph>
		</Page>
	);
}

/** One task after another. The last one stays on the screen until the next is ready. */
export function ProgrammeScreen({desk, title, programme, about, end}: Props): ReactElement {
	const {warning} = useNews(desk.inbox);
	const onBack = useBack(desk);
	const [wanted, setWanted] = useState(1);
	const [{number, task}, setShown] = useState<{number: number; task?: Task | undefined}>({
		number: 0,
	});
	const work = useTask(
		useMemo(
			(): Work<never> => async signal => {
				const next = await programme.next({signal});
				signal.throwIfAborted();
				setShown({number: wanted, task: next});
			},
			[programme, wanted],
		),
	);

	if (number === 0 || work.failure) return <Waiting {...{desk, title, work}} />;
	if (!task) return end();
	if ('page' in task)
		return <PageScreen key={number} {...task} next={() => setWanted(number + 1)} />;
	return (
		<TrialScreen
			key={number}
			{...{...task, warning, about, onBack}}
			engine={desk.engine}
			titles={{asking: task.title, solved: 'Solved'}}
			note={number < wanted ? 'Thinking...' : task.note}
			wordsAtEnd={task.describeEnd}
			keysAtEnd={() => bind([goOnKey], () => setWanted(number + 1))}
		/>
	);
}
