import {type ReactElement, useState} from 'react';
import type {Remark} from '../../../coach/remark.js';
import type {Lesson, Practice} from '../../../study/lessons/lesson.js';
import {lessons} from '../../../study/lessons/lessons.js';
import {describeLessons, describeUnsolved} from '../../../study/progress/progress-words.js';
import type {Trial} from '../../../study/trial.js';
import {CoachStage, useCoachLayout} from '../../kit/coach/coach-stage.js';
import {useRemark} from '../../kit/coach/use-remark.js';
import {aboutMarks} from '../../kit/coach/words.js';
import {useNews} from '../../kit/use-news.js';
import {useView, useWatched} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useKeys} from '../../shell/use-keys.js';
import {type Desk, useBack} from '../learn/desk.js';
import {FindingScreen} from '../puzzle/finding-screen.js';
import {QuestionScreen} from '../question/question-screen.js';
import {hasMoreToRead, hintsBeside} from '../trial/reading.js';
import {TrialScreen} from '../trial/trial-screen.js';
import {type LessonControls, lessonKeys} from './keys.js';

type Props = {readonly desk: Desk; readonly lesson: Lesson};

type PageProps = LessonControls & {
	readonly title: string;
	readonly page: Remark;
	readonly note: string;
};

function LessonPage({title, page, note, ...controls}: PageProps): ReactElement {
	const {theme} = useView();
	const shown = useRemark(page);
	const coach = useCoachLayout(page.board.rules, {title, text: page.text, note});
	// Going on never skips words that a small window has not yet shown.
	const next = hasMoreToRead(coach) ? (): void => coach.keys[0]?.run('j') : controls.next;
	const keys = useKeys([...bind(lessonKeys, {...controls, next}), ...shown.keys, ...coach.keys], {
		about: () => ({paragraphs: [aboutMarks(theme, page.board.rules)]}),
	});
	return (
		<CoachStage
			coach={coach}
			keys={hintsBeside(coach, keys)}
			board={shown.board ?? {game: page.board}}
		/>
	);
}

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
	const page = pages[step];
	if (page) {
		const back = step > 0 ? (): void => setStep(step - 1) : undefined;
		const note = `Page ${step + 1} of ${pages.length}`;
		return (
			<LessonPage
				key={step}
				{...{title, note, next, back}}
				page={warning ? {...page, text: warning} : page}
			/>
		);
	}

	const number = step - pages.length + 1;
	const practice = exercises[number - 1];
	const [toRetry] = unsolved;
	if (!practice && toRetry) {
		return (
			<Unfinished desk={desk} shown={unsolved.length} onRetry={() => setStep(stepOf(toRetry))} />
		);
	}

	if (!practice) return <LessonEnd {...{desk, lesson, warning}} />;

	const onChange = ({status}: Trial): void => {
		if (status !== 'solved') return;
		setSolved([...solved, practice]);
		if (unsolved.length === 1) desk.progress.dispatch({type: 'lesson', id});
	};

	return (
		<TrialScreen
			key={step}
			{...{...practice, warning, onChange}}
			engine={desk.engine}
			titles={{asking: `Your turn, ${number} of ${exercises.length}`, solved: 'Yes!'}}
			note={title}
			keysAtEnd={() => bind(lessonKeys, {next})}
		/>
	);
}
