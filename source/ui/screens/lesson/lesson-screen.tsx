import {type ReactElement, useMemo, useState} from 'react';
import type {Lesson, Practice} from '../../../study/lessons/lesson.js';
import {lessons} from '../../../study/lessons/lessons.js';
import {exerciseOf} from '../../../study/lessons/start-lesson.js';
import {describeLessons, describeUnsolved} from '../../../study/progress/progress-words.js';
import type {Trial} from '../../../study/trial.js';
import {useNews} from '../../kit/use-news.js';
import {useWatched} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {type Desk, useBack} from '../learn/desk.js';
import {PageScreen} from '../programme/page-screen.js';
import {FindingScreen} from '../puzzle/finding-screen.js';
import {QuestionScreen} from '../question/question-screen.js';
import {TrialScreen} from '../trial/trial-screen.js';
import {lessonKeys} from './keys.js';

type Props = {readonly desk: Desk; readonly lesson: Lesson};

function LessonEnd({desk, lesson, warning}: Props & {warning: string | undefined}): ReactElement {
	const {replace} = useNavigation();
	const progress = useWatched(desk.progress);
	const next = lessons[lessons.indexOf(lesson) + 1];
	const wish = {kind: 'next', topic: lesson.topic} as const;
	return (
		<QuestionScreen
			title="Lesson done"
			passages={[
				{text: warning ?? `${lesson.title}. That is ${describeLessons(progress, lessons)}.`},
			]}
			items={[
				next && {
					label: 'Next lesson',
					onChoose: () => replace(<LessonScreen desk={desk} lesson={next} />),
				},
				{
					label: lesson.topic ? 'Puzzles on this idea' : 'Puzzles',
					onChoose: () => replace(<FindingScreen {...{desk, wish}} />),
				},
				{label: 'Back', onChoose: useBack(desk)},
			]}
		/>
	);
}

function Unfinished({
	desk,
	shown,
	onRetry,
}: Pick<Props, 'desk'> & {shown: number; onRetry: () => void}): ReactElement {
	return (
		<QuestionScreen
			title="Nearly done"
			passages={[{text: describeUnsolved(shown)}]}
			items={[
				{label: 'Try again', onChoose: onRetry},
				{label: 'Back', onChoose: useBack(desk)},
			]}
		/>
	);
}

/** A lesson's pages, and then its exercises. */
export function LessonScreen({desk, lesson}: Props): ReactElement {
	const {id, title, pages, exercises} = lesson;
	const {warning} = useNews(desk.inbox);
	const [step, setStep] = useState(0);
	const [solved, setSolved] = useState<readonly Practice[]>([]);
	const unsolved = exercises.filter(each => !solved.includes(each));
	const stepOf = (practice: Practice): number => pages.length + exercises.indexOf(practice);
	const next = (): void =>
		setStep(
			step + 1 < pages.length
				? step + 1
				: (unsolved.map(stepOf).find(later => later > step) ?? Infinity),
		);
	const number = step - pages.length + 1;
	const practice = exercises[number - 1];
	const exercise = useMemo(() => practice && exerciseOf(desk, practice), [desk, practice]);
	const page = pages[step];
	if (page) {
		const back = step > 0 ? (): void => setStep(step - 1) : undefined;
		const note = `Page ${step + 1} of ${pages.length}`;
		return (
			<PageScreen
				key={step}
				{...{title, note, next, back}}
				page={warning ? {...page, text: warning} : page}
			/>
		);
	}

	const [toRetry] = unsolved;
	if (!practice && toRetry) {
		return (
			<Unfinished desk={desk} shown={unsolved.length} onRetry={() => setStep(stepOf(toRetry))} />
		);
	}

	if (!practice || !exercise) return <LessonEnd {...{desk, lesson, warning}} />;

	const onChange = ({status}: Trial): void => {
		if (status !== 'solved') return;
		setSolved([...solved, practice]);
		if (unsolved.length === 1) desk.progress.dispatch({type: 'lesson', id});
	};

	return (
		<TrialScreen
			key={step}
			{...{exercise, warning, onChange}}
			prompt={practice.prompt}
			engine={desk.engine}
			titles={{asking: `Your turn, ${number} of ${exercises.length}`, solved: 'Yes!'}}
			note={title}
			keysAtEnd={() => bind(lessonKeys, {next})}
		/>
	);
}
