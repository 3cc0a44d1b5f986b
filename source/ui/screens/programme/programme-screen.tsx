// Sets any programme's tasks, one after another.

import {type ReactElement, useLayoutEffect, useMemo, useState} from 'react';
import {freshSnapshot, type Seats, twoHumans} from '../../../match/match.js';
import {moverOf} from '../../../rules/game.js';
import type {ExerciseTask, Programme, Task, WaitTask} from '../../../study/programme.js';
import type {Services} from '../../../study/services.js';
import type {Trial} from '../../../study/trial.js';
import {Page} from '../../kit/page.js';
import {Paragraph} from '../../kit/text.js';
import {
	describeFailure,
	retryKey,
	type TaskState,
	useTask,
	type Task as Work,
} from '../../kit/use-task.js';
import {type BoundKey, bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useServices} from '../../shell/services.js';
import {useKeys} from '../../shell/use-keys.js';
import {useNews} from '../../shell/use-news.js';
import {TrialScreen} from '../trial/trial-screen.js';
import {BesideScreen} from './beside-screen.js';
import {endKeys} from './keys.js';
import {ListScreen} from './list-screen.js';
import {PagesScreen} from './pages-screen.js';
import {ReportScreen} from './report-screen.js';
import {useBack} from './use-back.js';

function WaitScreen({task, work}: {task: WaitTask; work: TaskState<never>}): ReactElement {
	const keys = useKeys(bind([retryKey], {task: work}), {onBack: useBack()});
	return (
		<Page title={task.title} note={useNews().warning} keys={keys}>
			<Paragraph>{describeFailure(work) ?? task.text ?? 'Thinking...'}</Paragraph>
		</Page>
	);
}

function ExerciseScreen({task, onDone}: {task: ExerciseTask; onDone: () => void}): ReactElement {
	const {open} = useNavigation();
	const {game, exercise} = task;
	function keysAtEnd({board}: Trial): BoundKey[] {
		const seats: Seats = {red: 'perfect', yellow: 'perfect', [moverOf(exercise.board)]: 'human'};
		const played = {...freshSnapshot(twoHumans, board), setUp: game?.setUp};
		const playOut = (): void => open('play-out', {start: {...played, seats}});
		return bind(endKeys, {
			next: onDone,
			playOut: game && board.outcome === 'open' ? playOut : undefined,
			analyse: game && ((): void => open('review', {played, isAnalysis: true})),
		});
	}

	return <TrialScreen {...{task, keysAtEnd}} onQuietEnd={onDone} onBack={useBack()} />;
}

/** While there is something to wait for, the last task is still there to show. */
type Place = {
	readonly number: number;
	readonly task?: Exclude<Task, WaitTask> | undefined;
	readonly wait?: WaitTask;
};

type Props = {readonly start: (services: Services) => Programme};

export function ProgrammeScreen({start}: Props): ReactElement | undefined {
	const services = useServices();
	const [programme] = useState(() => start(services));
	const back = useBack();
	const [{number, task, wait}, setPlace] = useState<Place>({number: 0});

	function goOn(): void {
		const {value: next} = programme.next();
		if (!next) back();
		else if (next.kind === 'wait') setPlace(place => ({...place, wait: next}));
		else setPlace(place => ({number: place.number + 1, task: next}));
	}

	// biome-ignore lint/correctness/useExhaustiveDependencies: a programme starts once.
	useLayoutEffect(() => {
		services.progress.reload();
		goOn();
	}, []);
	const work = useTask(
		// biome-ignore lint/correctness/useExhaustiveDependencies: each wait is run once.
		useMemo((): Work<never> | undefined => {
			return wait && (signal => wait.run({signal}).then(() => signal.aborted || goOn()));
		}, [wait]),
	);

	if (wait && (wait.text || !task || work.failure)) return <WaitScreen task={wait} work={work} />;
	const onDone = (): void => (wait ? undefined : goOn());
	switch (task?.kind) {
		case 'pages':
			return task.isSideBySide ? (
				<BesideScreen key={number} {...{task, onDone}} />
			) : (
				<PagesScreen key={number} {...{task, onDone}} />
			);
		case 'exercise':
			return (
				<ExerciseScreen
					key={number}
					task={wait ? {...task, note: 'Thinking...'} : task}
					onDone={onDone}
				/>
			);
		case 'report':
			return <ReportScreen key={number} {...{task, onDone}} />;
		case 'list':
			return <ListScreen key={number} task={task} />;
		default:
			return undefined;
	}
}
