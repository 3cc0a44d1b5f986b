import {type ReactElement, useMemo, useState} from 'react';
import {describeLadder} from '../../../study/ladder/rungs.js';
import {lessons} from '../../../study/lessons/lessons.js';
import type {Wish} from '../../../study/practice/find-assignment.js';
import {ratingOf} from '../../../study/progress/progress.js';
import {describeLessons, describeStreak, isDone} from '../../../study/progress/progress-words.js';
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
	const choices = topics.map(topic => {
		const lesson = lessons.find(each => each.topic === topic);
		const note = lesson?.summary ?? 'Find the only move that does not lose.';
		return {...puzzles(topicTitles[topic], {kind: 'next', topic}, note), picture: lesson?.pages[0]};
	});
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
	const nextLesson = lessons.find(lesson => !isDone(progress, lesson));
	const isNew = nextLesson === lessons[0] && progress.cards.length === 0;
	const choices: Choice[] = [
		{
			label: 'Training',
			note: `Learn to win whenever you go first. ${training}`,
			onChoose: () => open(<TrainingScreen desk={desk} />),
		},
		{
			label: 'Ladder',
			note: `Finish off games that you can win. Each rung of the ladder is harder. ${describeLadder(progress)}.`,
			onChoose: () => open(<LadderScreen desk={desk} />),
		},
		{
			label: 'Lessons',
			note: `${isNew ? 'Start here. ' : ''}Each lesson shows one idea, and lets you try it. ${describeLessons(progress, lessons)}.`,
			picture: nextLesson?.pages[0],
			onChoose: () => open(<LessonsScreen desk={desk} />),
		},
		puzzles(
			'Next puzzle',
			{kind: 'next'},
			`Find the best move, in a puzzle that suits your rating of ${ratingOf(progress)}.`,
		),
		puzzles(
			'Daily puzzle',
			{kind: 'daily'},
			`One puzzle a day, the same for everyone. Streak: ${describeStreak(progress, today)}.${desk.timeZone ? ` Days go by ${desk.timeZone}.` : ''}`,
		),
		...(desk.archive
			? [
					puzzles(
						'My mistakes',
						{kind: 'mine'},
						'Try again where you went wrong in your own games.',
					),
				]
			: []),
		{
			label: 'Puzzles by topic',
			note: 'Practise one idea, such as double threats.',
			onChoose: () => open(<TopicsScreen desk={desk} />),
		},
		...(failed > 0
			? [puzzles('Failed puzzles', {kind: 'failed'}, `${count(failed, 'puzzle')} to try again.`)]
			: []),
		{
			label: 'Openings',
			note: 'Look up the opening moves that training teaches.',
			onChoose: () => open(<OpeningsScreen desk={desk} />),
		},
		{
			label: 'Progress',
			note: 'See how far you have come, and what to do next.',
			onChoose: () => open(<ProgressScreen desk={desk} />),
		},
		...(close ? [{label: 'Back', onChoose: close}] : []),
		...(!close && openGame ? [{label: 'Play a game', onChoose: () => replace(openGame())}] : []),
	];
	const [suggested] = useState(isNew ? choices.findIndex(({label}) => label === 'Lessons') : 0);
	return <ChoicesPage title="Learn" {...{choices, suggested}} inbox={desk.inbox} />;
}
