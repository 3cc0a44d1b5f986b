import {type ReactElement, useMemo} from 'react';
import {describeLadder} from '../../../study/ladder/rungs.js';
import {lessons} from '../../../study/lessons/lessons.js';
import type {Wish} from '../../../study/practice/find-assignment.js';
import {ratingOf} from '../../../study/progress/progress.js';
import {describeLessons, describeStreak} from '../../../study/progress/progress-words.js';
import {topics, topicTitles} from '../../../study/puzzles/topics.js';
import {describeToday} from '../../../study/training/training-words.js';
import {count} from '../../../text/words.js';
import {useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {LadderScreen} from '../ladder/ladder-screen.js';
import {LessonsScreen} from '../lesson/lessons-screen.js';
import {OpeningsScreen} from '../openings/openings-screen.js';
import {ProgressScreen} from '../progress/progress-screen.js';
import {FindingScreen} from '../puzzle/finding-screen.js';
import {TrainingScreen} from '../training/training-screen.js';
import {type Choice, ChoicesPage} from './choices-page.js';
import type {Desk} from './desk.js';

type Props = {readonly desk: Desk};

function usePuzzleChoice(desk: Desk): (label: string, wish: Wish, note?: string) => Choice {
	const {open} = useNavigation();
	return (label, wish, note) => ({
		label,
		note,
		onChoose: () => open(<FindingScreen {...{desk, wish}} />),
	});
}

function TopicsScreen({desk}: Props): ReactElement {
	const puzzles = usePuzzleChoice(desk);
	const choices = topics.map(topic => puzzles(topicTitles[topic], {kind: 'next', topic}));
	return <ChoicesPage title="Puzzles by topic" choices={choices} inbox={desk.inbox} />;
}

export function LearnScreen({desk}: Props): ReactElement {
	const {open, close, replace} = useNavigation();
	const {openGame} = desk;
	const progress = useWatched(desk.progress);
	const puzzles = usePuzzleChoice(desk);
	const {length: failed} = progress.failed;
	const today = desk.today();
	const training = useMemo(() => describeToday(progress, today), [progress, today]);
	const choices: Choice[] = [
		{label: 'Training', note: training, onChoose: () => open(<TrainingScreen desk={desk} />)},
		{
			label: 'Ladder',
			note: `Win won games: ${describeLadder(progress)}.`,
			onChoose: () => open(<LadderScreen desk={desk} />),
		},
		{
			label: 'Lessons',
			note: `${describeLessons(progress, lessons)}.`,
			onChoose: () => open(<LessonsScreen desk={desk} />),
		},
		puzzles('Next puzzle', {kind: 'next'}, `To suit your rating, ${ratingOf(progress)}.`),
		puzzles(
			'Daily puzzle',
			{kind: 'daily'},
			`Streak: ${describeStreak(progress, today)}.${desk.timeZone ? ` Days go by ${desk.timeZone}.` : ''}`,
		),
		...(desk.archive ? [puzzles('My mistakes', {kind: 'mine'}, 'From your own games.')] : []),
		{label: 'Puzzles by topic', onChoose: () => open(<TopicsScreen desk={desk} />)},
		...(failed > 0
			? [puzzles('Failed puzzles', {kind: 'failed'}, `${count(failed, 'puzzle')} to try again.`)]
			: []),
		{
			label: 'Openings',
			note: 'Walk through the course on a board.',
			onChoose: () => open(<OpeningsScreen desk={desk} />),
		},
		{label: 'Progress', onChoose: () => open(<ProgressScreen desk={desk} />)},
		...(close ? [{label: 'Back', onChoose: close}] : []),
		...(!close && openGame ? [{label: 'Play a game', onChoose: () => replace(openGame())}] : []),
	];
	return <ChoicesPage title="Learn" choices={choices} inbox={desk.inbox} />;
}
