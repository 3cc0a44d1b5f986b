// Learning, line by line.

import {formatBoard} from '../../notation/boards/format-board.js';
import {newGame} from '../../rules/game.js';
import type {Lesson, Practice} from '../../study/lessons/lesson.js';
import {findLesson, lessons} from '../../study/lessons/lessons.js';
import {exerciseOf} from '../../study/lessons/start-lesson.js';
import {startAttempt} from '../../study/practice/attempt.js';
import {
	findAssignment,
	noteOpened,
	type Wish,
	wishAfter,
} from '../../study/practice/find-assignment.js';
import type {Student} from '../../study/practice/student.js';
import {factsOf, nextStepFor, strengthsOf} from '../../study/progress/overview.js';
import {describeUnsolved, isDone} from '../../study/progress/progress-words.js';
import {topicTitles} from '../../study/puzzles/topics.js';
import type {Subject} from '../../study/subject.js';
import {createDialogue, type Streams} from '../dialogue.js';
import {describeBoard} from '../spoken/board-words.js';
import {spokenStyle} from '../spoken/questions.js';
import {giveOpenings} from './openings.js';
import {giveLadder, giveTraining} from './programmes.js';
import {choose, readPage, setExercise, type Tutor, wantsMore} from './tutor.js';

/** False if the player left before its end. */
async function teach(tutor: Tutor, {id, pages, exercises}: Lesson): Promise<boolean> {
	for (const page of pages) if (!(await readPage(tutor, page))) return false;
	for (let unsolved = exercises; unsolved.length > 0; ) {
		const shown: Practice[] = [];
		for (const practice of unsolved) {
			const trial = await setExercise(tutor, {...practice, exercise: exerciseOf(tutor, practice)});
			if (!trial) return false;
			if (trial.status === 'shown') shown.push(practice);
		}

		if (shown.length > 0) await tutor.say(describeUnsolved(shown.length));
		if (shown.length > 0 && !(await wantsMore(tutor))) return false;
		unsolved = shown;
	}

	tutor.progress.dispatch({type: 'lesson', id});
	await tutor.say('Lesson done.');
	return true;
}

async function tellProgress(tutor: Tutor): Promise<boolean> {
	const [progress, today] = [tutor.progress.getState(), tutor.today()];
	await tutor.say(
		...factsOf(progress, today).map(([name, value]) => `${name}: ${value}.`),
		...strengthsOf(progress).map(
			({topic, solved, tried}) => `${topicTitles[topic]}: ${solved} of ${tried} solved.`,
		),
		`Next step: ${nextStepFor(progress, today).text}.`,
	);
	return wantsMore(tutor);
}

/** Each gives whether the player is still there. */
const otherSubjects: Readonly<Record<string, (tutor: Tutor) => Promise<unknown>>> = {
	train: giveTraining,
	ladder: giveLadder,
	openings: tutor => giveOpenings(tutor, newGame()),
	progress: tellProgress,
};

async function giveLessons(tutor: Tutor): Promise<void> {
	const ids = lessons.map(({id}) => id);
	for (;;) {
		const progress = tutor.progress.getState();
		for (const lesson of lessons) {
			await tutor.say(`${lesson.id}: ${lesson.title}${isDone(progress, lesson) ? ' (done)' : ''}`);
		}

		const toDo = lessons.find(lesson => !isDone(progress, lesson));
		await tutor.say('You can also type train, ladder, openings or progress.');
		const text = `Type a lesson's name, ${toDo ? `next for ${toDo.id}, ` : ''}or quit.`;
		const name = await choose(tutor, text, [
			...ids,
			...Object.keys(otherSubjects),
			...(toDo ? ['next'] : []),
		]);
		if (!name) return;
		const other = otherSubjects[name];
		const lesson = findLesson(name) ?? toDo;
		if (!(await (other ? other(tutor) : lesson && teach(tutor, lesson)))) return;
	}
}

async function givePuzzles(tutor: Tutor, first: Wish): Promise<void> {
	for (let wish = first; ; wish = wishAfter(wish)) {
		const found = await findAssignment(tutor, wish);
		if (!found.ok) return tutor.say(found.reason);
		const assignment = found.value;
		noteOpened(tutor, wish, assignment);
		const attempt = startAttempt(assignment, tutor.progress);
		await tutor.say(assignment.title);
		const trial = await setExercise(tutor, assignment, attempt);
		if (!trial) return;
		await tutor.say(...attempt.describeEnd());
		if (!(await wantsMore(tutor, {board: assignment.exercise.board, plan: trial.remark?.plan})))
			return;
	}
}

/** Spoken and plain modes differ only in how they give a board. */
export async function studyPlain(
	student: Student,
	subject: Subject,
	streams: Streams,
	isSpoken: boolean = false,
): Promise<void> {
	const dialogue = createDialogue(streams, spokenStyle);
	const tutor: Tutor = {
		...student,
		...dialogue,
		isSpoken,
		show: board =>
			isSpoken ? dialogue.say(describeBoard(board)) : streams.print(`${formatBoard(board)}\n`),
	};
	if (subject.kind === 'puzzles') await givePuzzles(tutor, subject.wish);
	else if (subject.kind === 'openings') await giveOpenings(tutor, subject.start);
	else await (subject.kind === 'lessons' ? giveLessons(tutor) : giveTraining(tutor));
}
