import type {ReactElement} from 'react';
import {lessons} from '../../../study/lessons/lessons.js';
import {describeLessons, isDone} from '../../../study/progress/progress-words.js';
import {shorten} from '../../../text/fit.js';
import {pointerWidth} from '../../kit/menu/menu.js';
import {pageRoom} from '../../kit/page.js';
import {useView, useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {ChoicesPage} from '../learn/choices-page.js';
import {type Desk, useBack} from '../learn/desk.js';
import {LessonScreen} from './lesson-screen.js';

const titleWidth: number = 24;
const done: string = ' done';

export function LessonsScreen({desk}: {readonly desk: Desk}): ReactElement {
	const {open} = useNavigation();
	const progress = useWatched(desk.progress);
	const room = pageRoom(useView().size).width - pointerWidth;
	const beforeDone = Math.min(titleWidth + 1, room - done.length);
	const choices = lessons.map(lesson => ({
		id: lesson.id,
		label: isDone(progress, lesson)
			? shorten(lesson.title, beforeDone).padEnd(beforeDone) + done
			: shorten(lesson.title, room),
		note: lesson.summary,
		picture: lesson.pages[0],
		onChoose: (): void => open(<LessonScreen {...{desk, lesson}} />),
	}));
	const firstToDo = lessons.findIndex(lesson => !isDone(progress, lesson));
	return (
		<ChoicesPage
			title={`Lessons  ${describeLessons(progress, lessons)}`}
			choices={choices}
			suggested={Math.max(0, firstToDo)}
			inbox={desk.inbox}
			onBack={useBack(desk)}
		/>
	);
}
