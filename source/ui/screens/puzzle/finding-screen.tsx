import {type ReactElement, useEffect, useMemo, useState} from 'react';
import {
	findAssignment,
	findInSet,
	noteOpened,
	type Sought,
	type Wish,
	wishAfter,
} from '../../../study/practice/find-assignment.js';
import {Page} from '../../kit/page.js';
import {Paragraph} from '../../kit/text.js';
import {useNews} from '../../kit/use-news.js';
import {describeFailure, retryKey, type Task, type TaskState, useTask} from '../../kit/use-task.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useKeys} from '../../shell/use-keys.js';
import {type Desk, useBack} from '../learn/desk.js';
import {PuzzleScreen} from './puzzle-screen.js';

type Props = {readonly desk: Desk; readonly wish: Wish};

type NoticeProps = {readonly desk: Desk; readonly text: string; readonly task: TaskState<Sought>};

function Notice({desk, text, task}: NoticeProps): ReactElement {
	const {warning} = useNews(desk.inbox);
	const keys = useKeys(bind([retryKey], {task}), {onBack: useBack(desk)});
	return (
		<Page title="Puzzles" note={warning} keys={keys}>
			<Paragraph>{describeFailure(task) ?? text}</Paragraph>
		</Page>
	);
}

/** Shows the puzzle that was wished for, or why there is none. Only one's own take time to find. */
export function FindingScreen({desk, wish}: Props): ReactElement {
	const {replace} = useNavigation();
	const [atOnce] = useState(() => (wish.kind === 'mine' ? undefined : findInSet(desk, wish)));
	const search = useMemo((): Task<Sought> | undefined => {
		if (atOnce) return undefined;
		return (signal, report) => findAssignment(desk, wish, {signal}).then(report);
	}, [desk, wish, atOnce]);
	const task = useTask(search);

	useEffect(() => {
		if (atOnce?.ok) noteOpened(desk, wish, atOnce.value);
	}, [desk, wish, atOnce]);

	const found = atOnce ?? task.value;
	if (!found?.ok) {
		return <Notice {...{desk, task}} text={found?.reason ?? 'Looking through your games...'} />;
	}

	const onNext = (): void => replace(<FindingScreen desk={desk} wish={wishAfter(wish)} />);
	return <PuzzleScreen {...{desk, onNext}} assignment={found.value} />;
}
